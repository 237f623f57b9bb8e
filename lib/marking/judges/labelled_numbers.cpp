#include "marking/judges/labelled_numbers.hpp"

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
  std::vector<Record> fitting;
  for (const List& order : orders) {
    if (auto sorted = sorted_by(order, labelled)) fitting.push_back(*std::move(sorted));
  }
  if (!fitting.empty() && std::ranges::count(fitting, labelled) == 0) labelled = fitting.front();
  return list_of(labelled, [](const Member& item) { return item.value; });
}

}  // namespace showwork
