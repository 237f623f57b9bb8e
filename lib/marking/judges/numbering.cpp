#include "marking/judges/numbering.hpp"

namespace showwork {

std::optional<std::size_t> as_index(const Value& number, std::size_t count) {
  const auto* value = std::get_if<Number>(&number.content());
  if (value == nullptr || !value->is_rational()) return std::nullopt;
  const auto whole = value->rational().to_integer();
  if (!whole || *whole < 0 || std::cmp_greater_equal(*whole, count)) return std::nullopt;
  return *whole;
}

Value counted_from_one(const Value& indices) {
  const auto* items = std::get_if<List>(&indices.content());
  return items != nullptr ? Value(list_of(*items, counted_from_one)) : Value(indices.number() + 1);
}

Numbering::Numbering(const std::vector<std::string>& names) {
  std::vector<std::string> words = names;
  std::map<std::string, std::size_t> indices;
  for (std::size_t i = 0; i < names.size(); ++i) indices.emplace(names[i], i);
  // One extra index. Otherwise the 10 of a student who counts from 1 would be read as 1 and 0.
  for (std::size_t i = 0; i <= names.size(); ++i) {
    indices.emplace(words.emplace_back(std::to_string(i)), i);
  }
  const Vocabulary vocabulary("point", std::move(words));
  indices_ = std::make_shared<std::map<std::string, std::size_t>>(std::move(indices));
  lexicon_ = std::make_shared<Lexicon>(Lexicon{vocabulary, vocabulary});
}

Value Numbering::resolved(const Value& answer) const {
  if (const auto* word = std::get_if<std::string>(&answer.content())) return indices_->at(*word);
  const auto* items = std::get_if<List>(&answer.content());
  if (items == nullptr) return answer;
  return list_of(*items, [this](const Value& item) { return resolved(item); });
}

Judge judge::exactly(Judge inner) {
  return
      [inner = std::move(inner)](const Value& given, const Value& right, const Standard& standard) {
        const Precision none{.tolerance = 0};
        return inner(given, right,
                     {standard.shape, none, standard.follow_through, standard.verdict_only,
                      standard.likeness_only});
      };
}

}  // namespace showwork
