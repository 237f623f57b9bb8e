// The ways that students write rules and strings, and the marks for strings.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/base/edit_distance.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "kinds/procedural/fractal_dim/marking.hpp"

namespace showwork::fractal_dim {
namespace {

/// `FL` for `F_L` or `F_{L}`, and otherwise the same as `packed`.
std::string without_subscripts(std::string_view typed) {
  std::string text = packed(typed);
  std::erase_if(text, [](char c) { return c == '_' || c == '{' || c == '}'; });
  return text;
}

bool names_the_axiom(std::string_view name) {
  constexpr auto words = std::to_array<std::string_view>({"axiom", "start", "initiator", "ω"});
  return std::ranges::find(words, fold_case(name)) != words.end();
}

std::string in_capitals(std::string text) {
  std::ranges::transform(text, text.begin(), to_upper);
  return text;
}

/// `rule` up to the first word of prose, as in `F+F where + turns left`.
std::string_view before_remark(std::string_view rule, const Record& rules) {
  const auto is_prose = [&](std::string_view word) {
    return word.size() > 1 && std::ranges::all_of(word, is_letter) &&
           std::ranges::none_of(word, [](char c) { return c != to_lower(c); }) &&
           word.find_first_not_of("fg") != std::string_view::npos &&
           std::ranges::none_of(rules,
                                [&](const Member& one) { return word.starts_with(one.key); });
  };
  const std::vector<std::string_view> words = split_words(rule);
  const auto prose = std::ranges::find_if(words, is_prose);
  if (prose == words.end() || prose == words.begin()) return rule;
  return rule.substr(0, static_cast<std::size_t>(prose->data() - rule.data()));
}

Member tidy_rule(const Member& rule, const Record& rules) {
  std::string text = without_subscripts(before_remark(rule.value.text(), rules));
  text.erase(0, text.find_first_not_of(":=>"));  // The rest of an arrow such as `::=`.
  // In `p1: F -> F+F`, the key only numbers the rule.
  const std::size_t arrow = text.find("->");
  if (arrow != std::string::npos) return {text.substr(0, arrow), text.substr(arrow + 2)};
  return {without_subscripts(rule.key), std::move(text)};
}

bool is_recursive(const Record& rules) {
  return std::ranges::any_of(rules, [&](const Member& used) {
    return std::ranges::any_of(rules, [&](const Member& rule) {
      return rule.value.text().find(used.key) != std::string::npos;
    });
  });
}

/// Every symbol with a rule draws, whatever its name. But if an F has no rule or an empty one, then
/// the other symbols only position it.
void choose_actions(LSystem& system) {
  const bool others_steer = std::ranges::any_of(system.alphabet, [](const Letter& letter) {
    return usual_action(letter.name) == Action::draw &&
           (!letter.has_rule || letter.successor.empty());
  });
  for (Letter& letter : system.alphabet) {
    if (letter.is_command()) continue;
    letter.action = letter.has_rule && !others_steer ? Action::draw : usual_action(letter.name);
  }
}

bool uses_any(const LSystem& system, std::string_view signs) {
  return std::ranges::any_of(system.alphabet, [&](const Letter& letter) {
    return letter.name.find_first_of(signs) != std::string::npos;
  });
}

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

Value tidy_rules(const Value& rules) {
  constexpr std::size_t most_lines = 100;
  if (rules.record().size() > most_lines) return rules;
  Record tidy;
  for (const Member& written : rules.record()) {
    Member rule = tidy_rule(written, rules.record());
    const bool keeps_a_turn = (rule.key == "+" || rule.key == "-") && rule.value.text() == rule.key;
    if (!names_the_axiom(rule.key) && !keeps_a_turn) tidy.push_back(std::move(rule));
  }
  if (is_recursive(tidy)) return tidy;
  // As in `f -> F+F`, where both letter cases mean the same symbol.
  for (Member& rule : tidy) rule = {in_capitals(rule.key), in_capitals(rule.value.text())};
  return tidy;
}

LSystem own_system(const Rules& rules, const LSystem& key) {
  constexpr std::size_t most_rules = 8;
  if (rules.empty()) throw Error("there is no rule");
  if (rules.size() > most_rules) {
    throw Error(fmt::format("there may be at most {} rules", most_rules));
  }
  LSystem system;
  for (const auto& rule : rules) declare_symbol(system, rule.name);
  // With a rule for FL, an FR that lacks its own is still one symbol, and not F and R.
  if (std::ranges::count(rules, spell(key, key.axiom), &Named<std::string>::name) > 0) {
    for (const Symbol symbol : rewritten_symbols(key)) {
      const std::string& name = key.alphabet[symbol].name;
      const auto uses_it = [&](const auto& rule) {
        return rule.value.find(name) != std::string::npos;
      };
      if (std::ranges::any_of(rules, uses_it)) declare_symbol(system, name);
    }
  }
  for (const auto& [name, rule] : rules) {
    const Symbol symbol = declare_symbol(system, name);
    if (system.alphabet[symbol].has_rule) throw Error(in_quotes(name) + " has two rules");
    set_rule(system, symbol, tokenize(system, rule));
  }
  choose_actions(system);
  return system;
}

Value tidy_strings(const LSystem& system, const Value& strings) {
  const bool has_subscripts = uses_any(system, "_{}");
  const bool has_markers = uses_any(system, ":=>");
  List tidy;
  for (const Value& item : strings.list()) {
    const std::string text = has_subscripts ? packed(item.text()) : without_subscripts(item.text());
    if (has_markers) {
      tidy.emplace_back(text);
      continue;
    }
    const std::string chain = replace_all(replace_all(text, "->", ">"), "=>", ">");
    for (const std::string_view link : split(chain, '>')) {
      tidy.emplace_back(std::string(link.substr(link.find_last_of(":=") + 1)));
    }
  }
  return tidy;
}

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
