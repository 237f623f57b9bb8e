#include <algorithm>
#include <set>

#include "core/base/names.hpp"
#include "kinds/decisions/decision_rules/kind.hpp"
#include "marking/answers/lexemes.hpp"

namespace showwork::decision_rules {
namespace {

/// The share of the leaves that are right, beyond those that one action for all would get.
Rational share_of_leaves(const Tree& tree, std::size_t right) {
  std::map<std::string, std::size_t> counts;
  std::size_t commonest = 0;
  const std::vector<Rule> rules = rules_of(leaves_of(tree));
  for (const Rule& rule : rules) commonest = std::max(commonest, ++counts[rule.action]);
  return right <= commonest ? Rational(0)
                            : Rational(right - commonest) / (rules.size() - commonest);
}

/// The names that the problem has.
struct Terms {
  Vocabulary facts;
  Vocabulary actions;
};

/// On the first name in the rules that is not the problem's.
Text note_on_names(const std::vector<Rule>& rules, const Terms& terms) {
  const auto note = [](const std::string& typed, const char* what, const Vocabulary& names) {
    return compose("; the tree has no {} {}{}", what, name(typed),
                   verbatim(did_you_mean(typed, names.names())));
  };
  for (const auto& [when, action] : rules) {
    for (const auto& [fact, value] : when) {
      if (name_meant(terms.facts, fact) == nullptr) return note(fact, "fact", terms.facts);
    }
    if (name_meant(terms.actions, action) == nullptr) return note(action, "action", terms.actions);
  }
  return {};
}

Fault fault_of(const Tree& tree, const std::vector<Rule>& rules, const Disagreement& found,
               const Text& note) {
  const Text when =
      found.facts.empty() ? "whatever the facts" : "when " + conditions_text(found.facts);
  const Text action = name(tree[found.leaf].name);
  if (!found.rule) {
    return {.correction = compose("{}, no rule fires, but the tree gives {}{}", when, action, note),
            .hint = "for some facts, no rule fires" + note};
  }
  return {.correction = compose("{}, your rule “{}” fires, but the tree gives {}{}", when,
                                rule_text(rules[*found.rule]), action, note),
          .hint = "for some facts, a rule fires with another action than the tree's" + note};
}

Judgement judge_rules(const Tree& tree, const Terms& terms, const std::vector<Rule>& rules) {
  try {
    const Comparison comparison = compare(tree, rules);
    if (!comparison.first) return {};
    return {share_of_leaves(tree, comparison.leaves_right),
            fault_of(tree, rules, *comparison.first, note_on_names(rules, terms))};
  } catch (const Error&) {
    return {.credit = 0, .manual = true};
  }
}

/// With names spelt as the author spells them. Nothing if it then contradicts itself.
std::optional<Rule> as_meant(const Rule& typed, const Terms& terms) {
  Rule rule{.action = respelt(terms.actions, typed.action)};
  Facts seen;
  for (const auto& [fact, value] : typed.when) {
    const auto [first, is_new] = seen.emplace(respelt(terms.facts, fact), value);
    if (first->second != value) return std::nullopt;
    if (is_new) rule.when.push_back({first->first, value});
  }
  return rule;
}

Part rules_part(const Tree& tree) {
  const auto terms =
      std::make_shared<const Terms>(Terms{{"fact", facts_of(tree)}, {"action", actions_of(tree)}});
  std::vector<std::string> names = terms->facts.names();
  names.insert(names.end(), terms->actions.names().begin(), terms->actions.names().end());
  return {
      .name = "rules",
      .points = 4,
      .ask =
          "Rules that behave as the tree does, a line for each, in any order. For any facts, some "
          "rule must fire, and all that fire must give the tree's action. Conditions may use "
          "“and”, “or”, “not” and brackets; a rule with none is “always Wander”.",
      .example = "if Cold and not Wet then Wander\nif not Cold or Wet then Shelter",
      .aliases = {"rule set"},
      .read = read_rules,
      .tidy =
          [terms](const Value& value) {
            std::vector<Rule> rules;
            for (const Rule& typed : rules_from(value)) {
              if (auto rule = as_meant(typed, *terms)) rules.push_back(*std::move(rule));
            }
            return rules_value(rules);
          },
      // The wrong method gives the student's own rules, so any other `right` is the key.
      .judge =
          [&tree, terms](const Value& given, const Value& right, const Standard&) {
            return given == right ? Judgement() : judge_rules(tree, *terms, rules_from(given));
          },
      .lexicon = std::make_shared<Lexicon>(Lexicon{.labels = {"name", std::move(names)}})};
}

/// If the student's rules give one action, and no more, on the facts that are known.
std::optional<Value> action_by(const std::vector<Rule>& rules, const Facts& facts) {
  std::set<std::string> actions;
  for (const Rule& rule : rules) {
    const bool fires = std::ranges::all_of(rule.when, [&](const Condition& condition) {
      const auto fact = facts.find(condition.fact);
      return fact != facts.end() && fact->second == condition.value;
    });
    if (fires) actions.insert(rule.action);
  }
  return actions.size() == 1 ? std::optional<Value>(*actions.begin()) : std::nullopt;
}

Part action_part(const Instance& instance) {
  const Vocabulary actions("action", actions_of(instance.tree));
  const Facts& facts = instance.facts.value();
  return {.name = "action",
          .points = actions.names().size() > 1 ? 1 : 0,
          .ask = "The action that the tree chooses on the facts that are given.",
          .example = "Wander",
          .aliases = {"decision", "result"},
          .read = [](std::string_view text, const Lexicon& lexicon) -> std::optional<Value> {
            if (lexicon.names.find(text) != nullptr) return std::nullopt;
            const std::string* meant = name_meant(lexicon.names, std::string(text));
            return meant != nullptr ? std::optional<Value>(*meant) : std::nullopt;
          },
          .follows = {{{"rules"},
                       [&facts](const Record& own) {
                         return action_by(rules_from(own[0].value), facts);
                       }}},
          .why =
              [&instance, &facts](const Value&) {
                Conditions tests;
                for (const Branch at : descend(instance.tree, facts)) {
                  const Decision& test = instance.tree[at];
                  if (!test.is_leaf()) tests.push_back({test.name, facts.at(test.name)});
                }
                return tests.empty() ? Text()
                                     : compose("The path there is {}.", conditions_text(tests));
              },
          .lexicon = std::make_shared<Lexicon>(Lexicon{actions})};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  Questionnaire result{.parts = {rules_part(instance.tree)}};
  if (instance.facts) result.parts.push_back(action_part(instance));
  return result;
}

std::vector<Mistake> mistakes(const Instance& instance) {
  const Method own_rules = giving_own("rules", [](const Value&) { return true; });
  std::vector<Record> swapped;
  if (instance.facts) {
    Facts opposite = *instance.facts;
    for (auto& [fact, value] : opposite) value = !value;
    const Decision& end = instance.tree[descend(instance.tree, opposite).back()];
    if (end.is_leaf()) swapped.push_back({{"action", end.name}});
  }
  return {
      {.id = "behaves-differently",
       .explanation = "Each leaf needs a rule, and each rule needs every test on the way to its "
                      "leaf that could change the action.",
       .method = own_rules,
       .is_slip = true},
      {"branches-swapped", "A true fact takes the yes branch, and a false one the no branch.",
       giving(std::move(swapped))},
  };
}

}  // namespace showwork::decision_rules
