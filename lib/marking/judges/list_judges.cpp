#include <list>

#include "core/base/edit_distance.hpp"
#include "core/base/work.hpp"
#include "marking/judges/correction.hpp"
#include "marking/judges/judges.hpp"
#include "output/solution/decimals.hpp"

namespace showwork::judge {
namespace {

/// Whether the item given at one position is the right item at another.
using Match = std::function<bool(std::size_t given, std::size_t right)>;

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
  const List& given;
  const List& right;
  Standard item;
  const char* noun;

  Lists(const Value& theirs, const Value& ours, const Standard& standard, const char* item_noun)
      : given(theirs.list()),
        right(ours.list()),
        item(standard.with(standard.shape.item())),
        noun(item_noun) {}

  /// The item given at `position` is not `expected`. Either may be past the end of its list.
  Judgement failure(Rational credit, std::size_t position, std::size_t expected) const {
    const Value subject = expected < right.size() ? right[expected] : Value();
    if (!item.wants_words()) return {std::move(credit), Fault::wordless(subject), position + 1};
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
    fault.subject = subject;
    return {std::move(credit), std::move(fault), position + 1};
  }
};

/// How the lists compare in order, with the right list rotated by `shift`.
struct Alignment {
  std::size_t shift = 0;
  Rational credit = 1;
  /// The position of the first difference, if there is one.
  std::optional<std::size_t> first;
};

Alignment align(const Lists& lists, const Same& alike, std::size_t shift) {
  const std::size_t size = lists.right.size();
  const Match match = [&](std::size_t i, std::size_t j) {
    return alike(lists.given[i], lists.right[(j + shift) % size], lists.item);
  };
  const std::size_t first = common_start(lists.given.size(), size, match);
  if (first == size && first == lists.given.size()) return {};
  if (lists.item.verdict_only) return {shift, 0, first};
  return {shift, credit_after(edits(lists.given.size(), size, match), size), first};
}

Judgement judgement_of(const Lists& lists, const Alignment& alignment) {
  const auto& [shift, credit, first] = alignment;
  const std::size_t size = lists.right.size();
  if (!first) return {};
  return lists.failure(credit, *first, *first < size ? (*first + shift) % size : size);
}

Judgement in_order(const Lists& lists, const Same& alike) {
  return judgement_of(lists, align(lists, alike, 0));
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

}  // namespace

Judge sequence(const char* noun, Same alike) {
  return [noun, alike = std::move(alike)](const Value& given, const Value& right,
                                          const Standard& standard) {
    return in_order({given, right, standard, noun}, alike);
  };
}

Judge cycle(const char* noun, Same alike) {
  return [noun, alike = std::move(alike)](const Value& given, const Value& right,
                                          const Standard& standard) {
    const Lists lists(given, right, standard, noun);
    const std::size_t size = lists.right.size();
    // A closed cycle may name its first item again at the end.
    const bool closes =
        lists.given.size() == size + 1 && size > 1 && lists.given.front() == lists.given.back();
    const Value trimmed = closes ? List(lists.given.begin(), lists.given.end() - 1) : List();
    const Lists judged(closes ? trimmed : given, right, standard, noun);
    Alignment best = align(judged, alike, 0);
    for (std::size_t shift = 1; shift < size && best.first && !lists.given.empty(); ++shift) {
      Alignment turned = align(judged, alike, shift);
      if (std::tie(turned.credit, turned.first) > std::tie(best.credit, best.first)) {
        best = std::move(turned);
      }
    }
    return judgement_of(judged, best);
  };
}

Judge set(const char* noun, Same alike) {
  return [noun, alike = std::move(alike)](const Value& given, const Value& right,
                                          const Standard& standard) {
    const Lists lists(given, right, standard, noun);
    const std::size_t size = lists.right.size();
    // A list, so that answers in the usual order are matched in constant time each.
    std::list<std::size_t> unmatched(size);
    std::iota(unmatched.begin(), unmatched.end(), 0);
    std::vector<std::size_t> strays;
    for (std::size_t i = 0; i < lists.given.size() && strays.size() <= size; ++i) {
      const auto found = std::ranges::find_if(unmatched, [&](std::size_t j) {
        spend(1);
        return alike(lists.given[i], lists.right[j], lists.item);
      });
      if (found == unmatched.end()) {
        strays.push_back(i);
      } else {
        unmatched.erase(found);
      }
    }
    if (strays.empty() && unmatched.empty()) return Judgement();
    const Rational credit = credit_after(std::max(strays.size(), unmatched.size()), size);
    if (strays.empty()) return lists.failure(credit, lists.given.size(), unmatched.front());
    return lists.failure(credit, strays.front(), counterpart(lists, strays, unmatched));
  };
}

Judge path(Same alike, const char* noun) {
  return [noun, alike = std::move(alike)](const Value& given, const Value& right,
                                          const Standard& standard) {
    const Lists lists(given, right, standard, noun);
    Judgement result = in_order(lists, alike);
    if (!result.fault || standard.verdict_only) return result;
    const auto steps = [](const List& places) {
      return std::max<std::size_t>(places.size(), 1) - 1;
    };
    const std::size_t errors =
        edits(steps(lists.given), steps(lists.right), [&](std::size_t i, std::size_t j) {
          return alike(lists.given[i], lists.right[j], lists.item) &&
                 alike(lists.given[i + 1], lists.right[j + 1], lists.item);
        });
    result.credit = credit_after(std::max<std::size_t>(errors, 1), steps(lists.right));
    return result;
  };
}

Judge positions(const char* noun) {
  return [noun](const Value& given, const Value& right, const Standard& standard) {
    const Lists lists(given, right, standard, noun);
    Judgement result = in_order(lists, same);
    std::size_t errors = std::max(lists.given.size(), lists.right.size());
    for (std::size_t i = 0; i < std::min(lists.given.size(), lists.right.size()); ++i) {
      if (same(lists.given[i], lists.right[i], lists.item)) --errors;
    }
    result.credit = credit_after(errors, lists.right.size());
    return result;
  };
}

}  // namespace showwork::judge
