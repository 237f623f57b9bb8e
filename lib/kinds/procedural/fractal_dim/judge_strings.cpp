#include "kinds/procedural/fractal_dim/marking.hpp"

namespace showwork::fractal_dim {
namespace {

/// Whether the rules turn `before` into `after`. Its brackets need not match.
bool rewrites_to(const LSystem& system, std::string_view before, std::string_view after) {
  while (!before.empty()) {
    const Symbol symbol = leading_symbol(system, before);
    if (!symbol.valid()) return false;
    const std::string successor = spell(system, system.alphabet[symbol].successor);
    if (!after.starts_with(successor)) return false;
    before.remove_prefix(system.alphabet[symbol].name.size());
    after.remove_prefix(successor.size());
  }
  return after.empty();
}

/// Whether fewer than half of the characters are wrong.
bool is_near(std::string_view given, std::string_view right) {
  constexpr std::size_t compared = 500;
  if (2 * given.size() <= right.size() || 2 * given.size() >= 3 * right.size()) return false;
  given = given.substr(0, compared);
  right = right.substr(0, compared);
  const auto match = [&](std::size_t i, std::size_t j) { return given[i] == right[j]; };
  return 2 * edit_distance(given.size(), right.size(), match) < right.size();
}

/// The first few characters.
Text opening(std::string_view text) {
  constexpr int shown = 12;
  std::string_view rest = text;
  for (int i = 0; i < shown && !rest.empty(); ++i) take_character(rest);
  return code(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

Text difference(std::string_view given, std::string_view right) {
  std::size_t agreed = 0;
  for (; !given.empty() && !right.empty(); ++agreed) {
    std::string_view given_rest = given;
    std::string_view right_rest = right;
    if (take_character(given_rest) != take_character(right_rest)) break;
    given = given_rest;
    right = right_rest;
  }
  const Text where = agreed == 0 ? "it" : compose("after {} it", amount(agreed, "character"));
  if (right.empty()) return compose("{} should end, not continue with {}", where, opening(given));
  const Text wanted =
      compose("{} should {} with {}", where, agreed == 0 ? "begin" : "continue", opening(right));
  return given.empty() ? wanted : compose("{}, not {}", wanted, opening(given));
}

Fault fault_at(std::size_t generation, const List& given, const List& right) {
  Fault fault{.place = compose("generation {}", generation)};
  if (generation >= given.size() || given[generation].is_none()) {
    fault.correction = fault.hint = "it is missing";
  } else {
    fault.correction = difference(given[generation].text(), right[generation].text());
  }
  return fault;
}

/// How many generations come before the student's first. Generation 0 is in the problem, so it may
/// be left out; more are left out only if the student's first string equals a later generation.
std::size_t generations_skipped(const List& given, const List& right) {
  if (right.size() == 1) return 0;
  if (given.empty()) return 1;
  const std::size_t match = std::ranges::find(right, given[0]) - right.begin();
  if (match <= 1 || match + given.size() <= right.size()) return match;
  return given.size() < right.size() ? 1 : 0;
}

}  // namespace

Judgement judge_strings(const LSystem& system, const List& given, const List& right,
                        const Rational& follow_through) {
  const std::size_t skipped = generations_skipped(given, right);
  List rows = given;
  rows.insert(rows.begin(), skipped, Value());
  // Generation 0 earns nothing unless it is alone.
  const std::size_t first = right.size() > 1 ? 1 : 0;

  Judgement result{0};
  for (std::size_t n = first; n < right.size(); ++n) {
    const bool present = n >= skipped && n < rows.size();
    if (present && rows[n] == right[n]) {
      result.credit += 1;
    } else if (present && n > std::max<std::size_t>(skipped, 1) &&
               is_near(rows[n - 1].text(), right[n - 1].text()) &&
               rewrites_to(system, rows[n - 1].text(), rows[n].text())) {
      result.credit += follow_through;
      result.followed = true;
    } else if (!result.fault) {
      result.fault = fault_at(n, rows, right);
      result.first_error = std::max(n, skipped) - skipped + 1;
    }
  }
  result.credit /= right.size() - first;
  return result;
}

}  // namespace showwork::fractal_dim
