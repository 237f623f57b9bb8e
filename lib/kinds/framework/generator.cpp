#include "kinds/framework/generator.hpp"

#include "core/number/spelling.hpp"

namespace showwork::alike {
namespace {

bool are_close(const Number& mistaken, const Number& right) {
  return abs(mistaken - right) <= unit_at(9) ||
         is_rounding_from(mistaken, right, std::max(2, first_place(right) + 1));
}

/// An entry that is missing counts as "none".
bool have_alike_entries(const Record& mistaken, const Record& right) {
  const auto is_in = [](const Record& record, const Member& entry) {
    return entry.value.is_none() || find(record, entry.key) != nullptr;
  };
  return all_of(mistaken, [&](const Member& entry) { return is_in(right, entry); }) &&
         all_of(right, [&](const Member& entry) {
           const Value* other = find(mistaken, entry.key);
           return other != nullptr ? in_order(*other, entry.value) : entry.value.is_none();
         });
}

}  // namespace

bool in_order(const Value& mistaken, const Value& right) {
  if (mistaken.content().index() != right.content().index()) return false;
  if (right.is<Number>()) return are_close(mistaken.number(), right.number());
  if (right.is<List>()) return std::ranges::equal(mistaken.list(), right.list(), in_order);
  if (right.is<Record>()) return have_alike_entries(mistaken.record(), right.record());
  return mistaken == right;
}

Alike as_sets(Alike items) {
  return [items = std::move(items)](const Value& mistaken, const Value& right) {
    List unmatched = right.list();
    for (const Value& item : mistaken.list()) {
      const auto match =
          std::ranges::find_if(unmatched, [&](const Value& other) { return items(item, other); });
      if (match == unmatched.end()) return false;
      unmatched.erase(match);
    }
    return unmatched.empty();
  };
}

Alike as_cycles(Alike items) {
  return [items = std::move(items)](const Value& mistaken, const Value& right) {
    List turned = right.list();
    for (std::size_t turn = 1; turn < turned.size(); ++turn) {
      if (std::ranges::equal(mistaken.list(), turned, items)) return true;
      std::ranges::rotate(turned, turned.begin() + 1);
    }
    return std::ranges::equal(mistaken.list(), turned, items);
  };
}

}  // namespace showwork::alike
