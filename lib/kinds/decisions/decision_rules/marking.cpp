#include "kinds/decisions/decision_rules/kind.hpp"

namespace showwork::decision_rules {
namespace {

/// The share of the leaves that are right, beyond those that always giving one action would get.
Rational share_of_leaves(const Tree& tree, std::size_t right) {
  std::map<std::string, std::size_t> counts;
  std::size_t commonest = 0;
  const Rules rules = rules_of(leaves_of(tree));
  for (const Rule& rule : rules) commonest = std::max(commonest, ++counts[rule.action]);
  return right <= commonest ? Rational(0)
                            : Rational(right - commonest) / (rules.size() - commonest);
}

/// The names that the problem has.
struct Terms {
  Vocabulary facts;
  Vocabulary actions;
};

/// A note on the first name in the rules that is not the problem's.
Text note_on_names(const Rules& rules, const Terms& terms) {
  const auto note = [](const std::string& typed, const char* what, const Vocabulary& names) {
    return compose("; the tree has no {} {}{}", what, name(typed),
                   verbatim(did_you_mean(typed, names.names())));
  };
  for (const auto& [when, action] : rules) {
    for (const auto& [fact, value] : when) {
      if (terms.facts.find(fact) == nullptr) return note(fact, "fact", terms.facts);
    }
    if (terms.actions.find(action) == nullptr) return note(action, "action", terms.actions);
  }
  return {};
}

Judgement judge_rules(const Tree& tree, const Terms& terms, const Rules& rules) {
  const auto [found, leaves_right] = compare(tree, rules);
  if (!found) return {};
  const Text note = note_on_names(rules, terms);
  const Text where =
      found->facts.empty() ? "for any facts" : "when " + conditions_text(found->facts);
  const Text what = found->rule ? compose("your rule “{}” fires", rule_text(rules[*found->rule]))
                                : "no rule fires";
  const Text correction =
      compose("{}, {}, but the tree gives {}", where, what, name(tree[found->leaf].name));
  const Text hint =
      found->rule ? "a rule fires that does not give the tree's action" : "no rule fires";
  return {share_of_leaves(tree, leaves_right),
          Fault{.correction = correction + note, .hint = "for some facts, " + hint + note}};
}

/// With names spelled as the author spells them. Nothing if the rule then contradicts itself.
std::optional<Rule> as_meant(const Rule& typed, const Terms& terms) {
  Rule rule{.action = terms.actions.respelt(typed.action)};
  Facts seen;
  for (const auto& [fact, value] : typed.when) {
    const auto [first, is_new] = seen.emplace(terms.facts.respelt(fact), value);
    if (first->second != value) return std::nullopt;
    if (is_new) rule.when.push_back({first->first, value});
  }
  return rule;
}

void mark_rules(const Tree& tree, Part& part) {
  const auto terms =
      std::make_shared<const Terms>(Terms{{"fact", facts_of(tree)}, {"action", actions_of(tree)}});
  Names names = terms->facts.names();
  append(names, terms->actions.names());
  part.lexicon = std::make_shared<Lexicon>(Lexicon{.labels = {"name", std::move(names)}});
  part.notation.read = read_rules;
  part.tidy = [terms](const Value& value) {
    Rules rules;
    for (const Rule& typed : value_as<Rules>(value)) {
      if (auto rule = as_meant(typed, *terms)) rules.push_back(*std::move(rule));
    }
    return to_value(rules);
  };
  // The wrong method gives the student's own rules, so any other `right` is the key.
  part.judge = [&tree, terms](const Value& given, const Value& right, const Standard&) {
    return given == right ? Judgement() : judge_rules(tree, *terms, value_as<Rules>(given));
  };
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  mark_rules(instance.tree, rubric[&Answers::rules]);
  if (!instance.facts) return;

  rubric.allow_names("action", actions_of(instance.tree));
  Part& action = rubric[&Answers::action];
  if (rubric.lexicon->names.names().size() == 1) action.points = 0;
  action.why = [&tree = instance.tree, &facts = *instance.facts](const Value&) {
    Conditions tests;
    for (const Branch at : descend(tree, facts)) {
      if (!tree[at].is_leaf()) tests.push_back({tree[at].name, facts.at(tree[at].name)});
    }
    return tests.empty() ? Text()
                         : compose("The path to that action is {}.", conditions_text(tests));
  };
  // The student's rules must give exactly one action on the known facts.
  follow(rubric, &Answers::action, from(&Answers::rules), [&instance](const Rules& rules) {
    const auto holds = [&facts = *instance.facts](const Condition& condition) {
      return facts.contains(condition.name) && facts.at(condition.name) == condition.value;
    };
    const auto fires = [&](const Rule& rule) { return all_of(rule.when, holds); };
    const Names actions = sorted_distinct(filtered(rules, fires, &Rule::action));
    return actions.size() == 1 ? std::optional(actions.front()) : std::nullopt;
  });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  found.add_slip("behaves-differently",
                 "Each leaf needs a rule. The rule needs every test on the way to its leaf that "
                 "could change the action.",
                 giving_own(&Answers::rules, [](const Value&) { return true; }));
  Facts opposite = instance.facts.value_or(Facts());
  for (auto& [fact, value] : opposite) value = !value;
  const Decision& end = instance.tree[descend(instance.tree, opposite).back()];
  found.add("branches-swapped",
            "A true fact takes the yes branch, and a false fact takes the no branch.",
            instance.facts && end.is_leaf() ? Answers{.action = end.name} : Answers());
}

}  // namespace showwork::decision_rules
