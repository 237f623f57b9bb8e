#include <list>

#include "core/base/names.hpp"
#include "marking/judges/judges.hpp"

namespace showwork::judge {
namespace {

/// Whether the item given at one position is the right item at another.
using Match = Callback<bool(std::size_t given, std::size_t right)>;

std::size_t common_start(std::size_t given, std::size_t right, const Match& match) {
  std::size_t count = 0;
  while (count < std::min(given, right) && match(count, count)) ++count;
  return count;
}

/// The fewest insertions, deletions, replacements and swaps of neighbours.
std::size_t edits(std::size_t given, std::size_t right, const Match& match) {
  const std::size_t start = common_start(given, right, match);
  for (; std::min(given, right) > start && match(given - 1, right - 1); --right) --given;
  given -= start;
  right -= start;
  spend(3 * given * right);
  return edit_distance(given, right,
                       [&](std::size_t i, std::size_t j) { return match(start + i, start + j); });
}

Rational credit_after(std::size_t errors, std::size_t items) {
  if (errors == 0) return 1;
  return errors >= items ? 0 : Rational(items - errors) / items;
}

struct Lists {
  std::span<const Value> given;
  std::span<const Value> right;
  Standard item;
  const char* noun;
  const Same& alike;

  bool match(std::size_t i, std::size_t j) const { return alike(given[i], right[j], item); }

  /// The item given at `position` is not `expected`. Either may be past the end of its list.
  Judgement failure(Rational credit, std::size_t position, std::size_t expected) const {
    Fault fault = item.wants_words() ? fault_at(position, expected) : Fault::wordless();
    if (expected < right.size()) fault.subject = right[expected];
    return {std::move(credit), std::move(fault), position + 1};
  }

  Fault fault_at(std::size_t position, std::size_t expected) const {
    Fault fault;
    if (expected >= right.size()) {
      fault.correction =
          compose("{} does not belong here", in_decimals(shown(given[position], item.shape)));
    } else if (position >= given.size()) {
      fault.correction = compose("{} is missing", shown(right[expected], item.shape));
      fault.hint = "something is missing";
    } else {
      fault = correction_of(given[position], right[expected], item);
    }
    fault.place = compose("{} {}", noun, position + 1);
    return fault;
  }
};

/// How the lists compare in order, with the right list rotated by `shift`.
struct Alignment {
  std::size_t shift = 0;
  Rational credit = 1;
  /// The position of the first difference, if there is one.
  std::optional<std::size_t> first;
};

Alignment align(const Lists& lists, std::size_t shift) {
  const std::size_t size = lists.right.size();
  const Match match = [&](std::size_t i, std::size_t j) {
    return lists.match(i, (j + shift) % size);
  };
  const std::size_t first = common_start(lists.given.size(), size, match);
  if (first == size && first == lists.given.size()) return {};
  if (lists.item.verdict_only()) return {shift, 0, first};
  return {shift, credit_after(edits(lists.given.size(), size, match), size), first};
}

Judgement judgement_of(const Lists& lists, const Alignment& alignment) {
  const auto& [shift, credit, first] = alignment;
  const std::size_t size = lists.right.size();
  if (!first) return {};
  return lists.failure(credit, *first, *first < size ? (*first + shift) % size : size);
}

Judgement in_order(const Lists& lists) { return judgement_of(lists, align(lists, 0)); }

Judgement from_any_start(const Lists& written) {
  Lists lists = written;
  const std::size_t size = lists.right.size();
  // A closed cycle may name its first item again at the end.
  if (lists.given.size() == size + 1 && size > 1 && lists.given.front() == lists.given.back()) {
    lists.given = lists.given.first(size);
  }
  Alignment best = align(lists, 0);
  for (std::size_t shift = 1; shift < size && best.first && !lists.given.empty(); ++shift) {
    const Alignment turned = align(lists, shift);
    if (std::tie(turned.credit, turned.first) > std::tie(best.credit, best.first)) best = turned;
  }
  return judgement_of(lists, best);
}

/// The right item that the first wrong one was meant to be: a row with its label, or the only item
/// left. Past the end if that is not clear.
std::size_t counterpart(const Lists& lists, const std::vector<std::size_t>& strays,
                        const std::list<std::size_t>& unmatched) {
  const Shape& shape = lists.item.shape;
  if (shape.form == Shape::Form::record) {
    const std::string_view label = shape.members.front().key;
    for (const std::size_t j : unmatched) {
      if (lists.right[j][label] == lists.given[strays.front()][label]) return j;
    }
  }
  return strays.size() == 1 && unmatched.size() == 1 ? unmatched.front() : lists.right.size();
}

Judgement in_any_order(const Lists& lists) {
  const std::size_t size = lists.right.size();
  // A list, so that answers in the usual order are matched in constant time each.
  std::list<std::size_t> unmatched(size);
  std::iota(unmatched.begin(), unmatched.end(), 0);
  std::vector<std::size_t> strays;
  for (std::size_t i = 0; i < lists.given.size() && strays.size() <= size; ++i) {
    const auto found = std::ranges::find_if(unmatched, [&](std::size_t j) {
      spend(1);
      return lists.match(i, j);
    });
    if (found == unmatched.end()) {
      strays.push_back(i);
    } else {
      unmatched.erase(found);
    }
  }
  if (strays.empty() && unmatched.empty()) return {};
  const Rational credit = credit_after(std::max(strays.size(), unmatched.size()), size);
  if (strays.empty()) return lists.failure(credit, lists.given.size(), unmatched.front());
  return lists.failure(credit, strays.front(), counterpart(lists, strays, unmatched));
}

Judgement by_steps(const Lists& lists) {
  Judgement result = in_order(lists);
  if (!result.fault || lists.item.verdict_only()) return result;
  const std::size_t theirs = std::max<std::size_t>(lists.given.size(), 1) - 1;
  const std::size_t ours = std::max<std::size_t>(lists.right.size(), 1) - 1;
  const std::size_t errors = edits(theirs, ours, [&](std::size_t i, std::size_t j) {
    return lists.match(i, j) && lists.match(i + 1, j + 1);
  });
  result.credit = credit_after(std::max<std::size_t>(errors, 1), ours);
  return result;
}

Judgement by_position(const Lists& lists) {
  Judgement result = in_order(lists);
  std::size_t errors = std::max(lists.given.size(), lists.right.size());
  for (std::size_t i = 0; i < std::min(lists.given.size(), lists.right.size()); ++i) {
    if (lists.match(i, i)) --errors;
  }
  result.credit = credit_after(errors, lists.right.size());
  return result;
}

Judgement by_worked_position(const Lists& lists) {
  Judgement result = by_position(lists);
  if (!result.fault || lists.item.verdict_only()) return result;
  List hits;
  List misses;
  for (std::size_t i = 0; i < std::min(lists.given.size(), lists.right.size()); ++i) {
    (lists.match(i, i) ? hits : misses).push_back(lists.given[i]);
  }
  const auto guessed = count_if(hits, [&](const Value& hit) {
    const auto is_it = [&](const Value& one) { return same(hit, one, lists.item); };
    const std::ptrdiff_t other_places = std::ssize(lists.right) - count_if(lists.right, is_it);
    return std::ranges::count(misses, hit) >= std::clamp<std::ptrdiff_t>(other_places, 1, 2);
  });
  if (guessed == 0) return result;
  result.credit = std::max<Rational>(result.credit - Rational(guessed) / lists.right.size(), 0);
  return result;
}

Judge of_lists(Judgement (*compare)(const Lists&), const char* noun, Same alike = same) {
  return [=, alike = std::move(alike)](const Value& given, const Value& right,
                                       const Standard& standard) {
    return compare({given.list(), right.list(), standard.with(standard.shape.item()), noun, alike});
  };
}

}  // namespace

Judge sequence(const char* noun, Same alike) { return of_lists(in_order, noun, std::move(alike)); }
Judge cycle(const char* noun, Same alike) {
  return of_lists(from_any_start, noun, std::move(alike));
}
Judge set(const char* noun, Same alike) { return of_lists(in_any_order, noun, std::move(alike)); }
Judge path(Same alike, const char* noun) { return of_lists(by_steps, noun, std::move(alike)); }
Judge positions(const char* noun) { return of_lists(by_position, noun); }
Judge worked_positions(const char* noun) { return of_lists(by_worked_position, noun); }

}  // namespace showwork::judge
