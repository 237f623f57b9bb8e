#include "core/spec/keys_of.hpp"

namespace showwork {

void take_steps(const KeySet& keys, const std::vector<ReadingStep>& steps, ErrorList& errors,
                const std::function<void(std::size_t step)>& take) {
  bool can_build_on_earlier = true;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const ReadingStep& step = steps[i];
    const auto own = std::span(keys.all()).subspan(step.first, step.end - step.first);
    const bool is_ready =
        none_of(own, [&](const Key& key) { return errors.doubts(key.name); }) &&
        (own.empty() ? errors.empty() : can_build_on_earlier || !step.sees_earlier);
    if (is_ready && errors.attempt([&] { take(i); })) continue;
    // A single key that is looked up in earlier ones, as a start is in a graph, is not built on.
    if (step.reads_object || !step.sees_earlier) {
      can_build_on_earlier = false;
    } else {
      errors.doubt(own.front().name);
    }
  }
}

KeyDetails KeyDetails::at_least(Rational bound) {
  key_.type.minimum = std::move(bound);
  return *this;
}

KeyDetails KeyDetails::at_most(Rational bound) {
  key_.type.maximum = std::move(bound);
  return *this;
}

KeyDetails KeyDetails::between(Rational least, Rational most) {
  return at_least(std::move(least)).at_most(std::move(most));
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
