#include "marking/part.hpp"

namespace showwork {

Method giving(std::vector<Record> variants) {
  return [variants = std::move(variants)](std::string_view part, const Record& /*given*/) {
    std::vector<Value> answers;
    for (const Record& variant : variants) {
      if (const Value* answer = find(variant, part)) answers.push_back(*answer);
    }
    return answers;
  };
}

}  // namespace showwork
