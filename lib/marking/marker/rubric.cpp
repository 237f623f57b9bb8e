#include "marking/marker/rubric.hpp"

#include "output/solution/notation.hpp"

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

Method giving_lazily(Callback<std::vector<Record>()> variants) {
  const Lazy<Method> method([variants = std::move(variants)] { return giving(variants()); });
  return [method](std::string_view part, const Record& given) { return (*method)(part, given); };
}

Method giving_own(AnswerName part, Callback<bool(const Value&)> applies) {
  return [part = part.text(), applies = std::move(applies)](std::string_view asked,
                                                            const Record& given) {
    const Value* own = asked == part ? find(given, part) : nullptr;
    return own != nullptr && applies(*own) ? std::vector{*own} : std::vector<Value>();
  };
}

std::optional<Value> in_reverse(const Value& items) {
  return Value(List(items.list().rbegin(), items.list().rend()));
}

Part& Rubric::operator[](AnswerName answer) {
  const auto part = std::ranges::find(parts, answer.text(), &Part::name);
  if (part == parts.end()) throw std::logic_error("an answer was not declared");
  return *part;
}

void Rubric::allow_names(std::string noun, std::vector<std::string> names) {
  lexicon = std::make_shared<Lexicon>(Lexicon{.names = {std::move(noun), std::move(names)}});
}

void Rubric::put_first(std::initializer_list<AnswerName> answers) {
  auto place = parts.begin();
  for (const AnswerName answer : answers) {
    const auto part = parts.begin() + (&(*this)[answer] - parts.data());
    std::rotate(place++, part, part + 1);
  }
}

void Rubric::drop(std::string_view part) {
  std::erase_if(parts, [&](const Part& one) { return one.name == part; });
}

Text prompt_of(const Part& part) { return part.how.empty() ? part.ask : part.ask + " " + part.how; }

std::string example_of(const Part& part) {
  if (!takes_lines(part.shape)) return part.name + ": " + std::string(part.example);
  return part.name + ":\n  " + replace_all(part.example, "\n", "\n  ");
}

}  // namespace showwork
