// Rules as values and as text.

#include "kinds/decisions/decision_rules/kind.hpp"
#include "kinds/decisions/decision_rules/signs.hpp"

namespace showwork::decision_rules {

Value rules_value(const std::vector<Rule>& rules) {
  return list_of(rules, [](const Rule& rule) {
    Record when;
    for (const auto& [fact, value] : rule.when) when.push_back({fact, value});
    return Record{{"when", std::move(when)}, {"do", rule.action}};
  });
}

std::vector<Rule> rules_from(const Value& value) {
  std::vector<Rule> rules;
  for (const Value& item : value.list()) {
    Rule& rule = rules.emplace_back(Rule{.action = item["do"].text()});
    for (const auto& [fact, truth] : item["when"].record()) {
      rule.when.push_back({fact, truth.truth()});
    }
  }
  return rules;
}

Text conditions_text(const Conditions& conditions) {
  const auto text = [](const Condition& condition) {
    return Text(condition.value ? "" : "not ") + written_name(condition.fact, rule_signs);
  };
  return joined(each(conditions, text), " and ");
}

Text rule_text(const Rule& rule) {
  const Text action = written_name(rule.action, rule_signs);
  if (rule.when.empty()) return "always " + action;
  return compose("if {} then {}", conditions_text(rule.when), action);
}

std::vector<Text> write_rules(const Value& value) { return each(rules_from(value), rule_text); }

}  // namespace showwork::decision_rules
