#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

// Small loops by name. Each takes whatever a range-based `for` takes, a Node among them, and goes
// through it once and in order, so a generator may draw random numbers in one. A function may also
// be a pointer to a member.

namespace showwork {

/// `function(item)`, or `function(item, position)` if it takes both.
template <class Function, class Item>
decltype(auto) apply_at(Function& function, Item&& item, std::size_t position = 0) {
  if constexpr (std::is_member_pointer_v<Function>) {
    return std::invoke(function, std::forward<Item>(item));
  } else if constexpr (requires { function(std::forward<Item>(item)); }) {
    return function(std::forward<Item>(item));
  } else {
    return function(std::forward<Item>(item), position);
  }
}

template <class Range, class Function>
using ResultFor = std::remove_cvref_t<decltype(apply_at(
    std::declval<Function&>(), *std::begin(std::declval<const Range&>()), 0))>;

/// A vector of `function` of each item. It may take the item's position too.
template <class Range, class Function>
auto mapped(const Range& items, Function function) {
  std::vector<ResultFor<Range, Function>> results;
  if constexpr (requires { items.size(); }) results.reserve(items.size());
  for (const auto& item : items) results.push_back(apply_at(function, item, results.size()));
  return results;
}

/// A vector of `function(0)` to `function(count - 1)`.
template <class Function>
auto mapped_up_to(std::size_t count, Function function) {
  std::vector<std::remove_cvref_t<decltype(function(count))>> results;
  results.reserve(count);
  for (std::size_t i = 0; i < count; ++i) results.push_back(function(i));
  return results;
}

/// A vector of the items that pass, or of `function` of those.
template <class Range, class Test, class Function = std::identity>
auto filtered(const Range& items, Test passes, Function function = {}) {
  std::vector<ResultFor<Range, Function>> results;
  for (const auto& item : items) {
    if (apply_at(passes, item)) results.push_back(apply_at(function, item));
  }
  return results;
}

template <class Range, class Test = std::identity>
std::vector<std::size_t> positions_where(const Range& items, Test passes = {}) {
  std::vector<std::size_t> positions;
  for (std::size_t i = 0; const auto& item : items) {
    if (apply_at(passes, item)) positions.push_back(i);
    ++i;
  }
  return positions;
}

/// Of the first item that passes.
template <class Range, class Test>
std::optional<std::size_t> position_where(const Range& items, Test passes) {
  for (std::size_t i = 0; const auto& item : items) {
    if (apply_at(passes, item)) return i;
    ++i;
  }
  return std::nullopt;
}

// As in `std::ranges`, whose constraints are slow to compile.

template <class Range, class Test, class Part = std::identity>
bool any_of(const Range& items, Test passes, Part part = {}) {
  for (const auto& item : items) {
    if (apply_at(passes, apply_at(part, item))) return true;
  }
  return false;
}

template <class Range, class Test, class Part = std::identity>
bool all_of(const Range& items, Test passes, Part part = {}) {
  for (const auto& item : items) {
    if (!apply_at(passes, apply_at(part, item))) return false;
  }
  return true;
}

template <class Range, class Test>
bool none_of(const Range& items, Test passes) {
  return !any_of(items, std::move(passes));
}

using std::ranges::count_if;

/// Of the first item that equals `value`, or whose `part` does.
template <class Range, class T, class Part = std::identity>
std::optional<std::size_t> position_of(const Range& items, const T& value, Part part = {}) {
  return position_where(items, [&](const auto& item) { return apply_at(part, item) == value; });
}

template <class Range, class T, class Part = std::identity>
bool has(const Range& items, const T& value, Part part = {}) {
  return position_of(items, value, part).has_value();
}

/// The first item that passes, or null.
template <class Range, class Test>
auto* first_where(Range& items, Test passes) {
  auto item = std::begin(items);
  while (item != std::end(items) && !apply_at(passes, *item)) ++item;
  return item == std::end(items) ? nullptr : &*item;
}

/// The value for that key, or null.
template <class Map, class Key>
auto* lookup(Map& map, const Key& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

/// The sum of the items, or of `function` of each, added from the left.
template <class Range, class Function = std::identity>
auto total_of(const Range& items, Function function = {}) {
  ResultFor<Range, Function> total{};
  for (std::size_t i = 0; const auto& item : items) total += apply_at(function, item, i++);
  return total;
}

template <class T, class Range = std::vector<T>>
void append(std::vector<T>& items, const Range& more) {
  items.insert(items.end(), std::begin(more), std::end(more));
}

/// In order, and each once.
template <class T>
std::vector<T> sorted_distinct(std::vector<T> items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

}  // namespace showwork
