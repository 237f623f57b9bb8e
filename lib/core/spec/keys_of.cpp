#include "core/spec/keys_of.hpp"

namespace showwork {

KeyDetails KeyDetails::at_least(Rational bound) {
  key_.type.minimum = std::move(bound);
  return *this;
}

KeyDetails KeyDetails::at_most(Rational bound) {
  key_.type.maximum = std::move(bound);
  return *this;
}

KeyDetails KeyDetails::or_default(std::string_view json) {
  key_.fallback = std::make_shared<Document>(Document::parse({"<default>", std::string(json)}));
  return may_be_left_out();
}

KeyDetails KeyDetails::may_be_left_out() {
  key_.required = false;
  return *this;
}

}  // namespace showwork
