#include "marking/judges/labelled_numbers.hpp"

#include <algorithm>
#include <map>

#include "marking/answers/read_shapes.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

/// Nothing if `order` lacks one of the labels.
std::optional<Record> sorted_by(const List& order, Record labelled) {
  std::map<std::string_view, std::size_t> places;
  for (const Value& label : order) places.emplace(label.text(), places.size());
  const auto has_place = [&](const Member& item) { return places.contains(item.key); };
  if (!std::ranges::all_of(labelled, has_place)) return std::nullopt;
  std::ranges::sort(labelled, {}, [&](const Member& item) { return places.at(item.key); });
  return labelled;
}

}  // namespace

std::optional<Value> read_labelled_numbers(std::string_view text, const Lexicon& lexicon) {
  const std::string_view items = inside_brackets(text).value_or(text);
  const std::string_view first = items.substr(0, find_loose(items, ",;\n"));
  const std::size_t colon = find_loose(first, ":");
  const std::size_t equals = find_loose(first, "=~");
  // With neither, `1 2` may be two numbers. With both, `d: s=0` may be the next answer.
  if ((colon == nowhere) == (equals == nowhere)) return std::nullopt;
  return attempt([&] { return Value(read_map(text, shape::number(), lexicon)); });
}

List arranged(Record labelled, std::span<const List> orders) {
  std::vector<Record> fitting;
  for (const List& order : orders) {
    if (auto sorted = sorted_by(order, labelled)) fitting.push_back(*std::move(sorted));
  }
  if (!fitting.empty() && std::ranges::count(fitting, labelled) == 0) labelled = fitting.front();
  return list_of(labelled, [](const Member& item) { return item.value; });
}

}  // namespace showwork
