#include "marking/marker/rubric.hpp"

#include "core/base/strings.hpp"
#include "output/solution/notation.hpp"

namespace showwork {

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
