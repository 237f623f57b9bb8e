#include "marking/judges/numbering.hpp"

#include "marking/answers/grammar.hpp"

namespace showwork {
namespace {

/// Nothing if `order` lacks one of the labels.
std::optional<Record> sorted_by(const List& order, Record labelled) {
  std::map<std::string_view, std::size_t> places;
  for (const Value& label : order) places.emplace(label.text(), places.size());
  const auto has_place = [&](const Member& item) { return places.contains(item.key); };
  if (!all_of(labelled, has_place)) return std::nullopt;
  std::ranges::sort(labelled, {}, [&](const Member& item) { return places.at(item.key); });
  return labelled;
}

}  // namespace

std::optional<std::size_t> as_index(const Value& number, std::size_t count) {
  if (!number.is<Number>() || !number.number().is_rational()) return std::nullopt;
  const auto whole = number.number().rational().to_integer();
  if (!whole || *whole < 0 || std::cmp_greater_equal(*whole, count)) return std::nullopt;
  return *whole;
}

Value counted_from_one(const Value& indices) {
  return indices.is<List>() ? Value(list_of(indices.list(), counted_from_one))
                            : indices.number() + 1;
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
  if (answer.is<std::string>()) return indices_->at(answer.text());
  if (!answer.is<List>()) return answer;
  return list_of(answer.list(), [this](const Value& item) { return resolved(item); });
}

std::optional<Value> read_labelled_numbers(Reader& in) {
  // Where the names are numbers, `1 2` may be two numbers.
  if (in.peek().is_number() && !in.peek(1).is_any(": =")) return std::nullopt;
  try {
    return read_map(in, shape::map(in.field().shape.item()));
  } catch (const Misreading&) {
    return std::nullopt;  // A label that is repeated gives no order.
  }
}

List arranged(Record labelled, std::span<const List> orders) {
  std::optional<Record> first;
  for (const List& order : orders) {
    const auto sorted = sorted_by(order, labelled);
    if (!first || sorted == labelled) first = sorted;
  }
  if (first) labelled = *std::move(first);
  return list_of(labelled, [](const Member& item) { return item.value; });
}

Judge judge::exactly(Judge inner) {
  return [inner = std::move(inner)](const Value& given, const Value& right, const Standard& usual) {
    const Precision none{.tolerance = 0};
    return inner(given, right, {usual.shape, none, usual.follow_through, usual.wanted});
  };
}

}  // namespace showwork
