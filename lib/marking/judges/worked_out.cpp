#include "marking/judges/worked_out.hpp"

#include "marking/judges/judges.hpp"

namespace showwork {
namespace {

bool is_one_item_repeated(const List& items) {
  return std::ranges::adjacent_find(items, std::not_equal_to()) == items.end();
}

/// Gathers the numbers of both in order. False if their lists differ in size.
bool gather_numbers(const Value& own, const Value& key, List& theirs, List& ours) {
  if (own.content().index() != key.content().index()) return false;
  if (!std::holds_alternative<List>(key.content())) {
    theirs.push_back(own);
    ours.push_back(key);
    return true;
  }
  return std::ranges::equal(own.list(), key.list(), [&](const Value& a, const Value& b) {
    return gather_numbers(a, b, theirs, ours);
  });
}

}  // namespace

bool looks_worked_out(const Value& own, const Value& key) {
  List theirs;
  List ours;
  if (!gather_numbers(own, key, theirs, ours)) return false;
  std::size_t new_zeros = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) new_zeros += theirs[i] == 0 && ours[i] != 0 ? 1 : 0;
  return 4 * new_zeros <= ours.size() &&
         (!is_one_item_repeated(theirs) || is_one_item_repeated(ours));
}

Judge judge::worked_positions(const char* noun) {
  return [noun](const Value& given, const Value& right, const Standard& standard) {
    Judgement result = positions(noun)(given, right, standard);
    if (!result.fault || standard.verdict_only) return result;
    const List& items = given.list();
    const Standard item = standard.with(standard.shape.item());
    List hits;
    List misses;
    for (std::size_t i = 0; i < std::min(items.size(), right.list().size()); ++i) {
      (same(items[i], right[i], item) ? hits : misses).push_back(items[i]);
    }
    const std::ptrdiff_t size = std::ssize(right.list());
    const auto guessed = count_if(hits, [&](const Value& hit) {
      const auto is_it = [&](const Value& one) { return same(hit, one, item); };
      const std::ptrdiff_t other_places = size - count_if(right.list(), is_it);
      return std::ranges::count(misses, hit) >= std::clamp<std::ptrdiff_t>(other_places, 1, 2);
    });
    if (guessed > 0) {
      result.credit =
          std::max<Rational>(result.credit - Rational(guessed) / right.list().size(), 0);
    }
    return result;
  };
}

}  // namespace showwork
