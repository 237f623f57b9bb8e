#include "kinds/procedural/fractal_dim/own_system.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "kinds/procedural/fractal_dim/limits.hpp"

namespace showwork::fractal_dim {
namespace {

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

/// Every symbol with a rule draws, whatever its name; unless an F is never replaced by more, for
/// then the others are there only to place it.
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

}  // namespace

std::string without_subscripts(std::string_view typed) {
  std::string text = packed(typed);
  std::erase_if(text, [](char c) { return c == '_' || c == '{' || c == '}'; });
  return text;
}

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
  // As in `f -> F+F`, where the two cases are meant to be one symbol.
  for (Member& rule : tidy) rule = {in_capitals(rule.key), in_capitals(rule.value.text())};
  return tidy;
}

LSystem own_system(const Record& rules, const LSystem& key) {
  if (rules.empty()) throw Error("there is no rule");
  if (rules.size() > limits::own_rules) {
    throw Error(fmt::format("there may be at most {} rules", limits::own_rules));
  }
  LSystem system;
  for (const Member& rule : rules) declare(system, rule.key);
  // With a rule for FL, an FR that lacks its own is still one symbol, and not F and R.
  if (find(rules, spell(key, key.axiom)) != nullptr) {
    for (const Symbol symbol : rewritten_symbols(key)) {
      const std::string& name = key.alphabet[symbol].name;
      const auto uses_it = [&](const Member& rule) {
        return rule.value.text().find(name) != std::string::npos;
      };
      if (std::ranges::any_of(rules, uses_it)) declare(system, name);
    }
  }
  for (const auto& [name, rule] : rules) {
    const Symbol symbol = declare(system, name);
    if (system.alphabet[symbol].has_rule) throw Error(in_quotes(name) + " has two rules");
    set_rule(system, symbol, tokenize(system, rule.text()));
  }
  choose_actions(system);
  return system;
}

}  // namespace showwork::fractal_dim
