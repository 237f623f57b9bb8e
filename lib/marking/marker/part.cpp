#include "marking/marker/part.hpp"

#include "core/base/lazy.hpp"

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

Method giving_lazily(std::function<std::vector<Record>()> variants) {
  const Lazy<Method> method([variants = std::move(variants)] { return giving(variants()); });
  return [method](std::string_view part, const Record& given) { return (*method)(part, given); };
}

Method giving_own(AnswerName part, std::function<bool(const Value&)> applies) {
  return [part = part.text(), applies = std::move(applies)](std::string_view asked,
                                                            const Record& given) {
    const Value* own = asked == part ? find(given, part) : nullptr;
    return own != nullptr && applies(*own) ? std::vector{*own} : std::vector<Value>();
  };
}

std::optional<Value> in_reverse(const Value& items) {
  return Value(List(items.list().rbegin(), items.list().rend()));
}

}  // namespace showwork
