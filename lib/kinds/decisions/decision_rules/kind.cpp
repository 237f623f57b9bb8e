#include "kinds/decisions/decision_rules/kind.hpp"

#include <algorithm>

#include "output/solution/abridging.hpp"

namespace showwork::decision_rules {
namespace {

constexpr std::string_view example = R"({
  "kind": "decision-rules",
  "title": "A guard's decisions",
  "tree": {
    "if": "SeesEnemy",
    "then": {"if": "Armed", "then": "Attack", "else": "Flee"},
    "else": {"if": "HearsNoise", "then": "Search", "else": "Patrol"}
  },
  "facts": {"SeesEnemy": false, "Armed": true, "HearsNoise": true}
}
)";

std::vector<LegacyAnswer> answers() {
  const Shape rule = shape::record({{"when", shape::map(shape::truth())}, {"do", shape::text()}});
  return {
      {"rules", shape::list(rule).written_by(write_rules),
       "A rule for each leaf that can be reached, `then` first."},
      {"action", shape::name(), "What the tree does on the `facts`."},
  };
}

void warn_of_unreachable_leaves(const std::vector<Leaf>& leaves, Findings& findings) {
  std::vector<std::size_t> lost;
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    if (!leaves[i].is_reachable()) lost.push_back(i);
  }
  if (lost.empty()) return;
  const Text named = some_of(
      lost, [&](std::size_t i) { return compose("{} ({})", i + 1, name(leaves[i].rule.action)); });
  findings.warn("unreachable-leaf",
                compose("No facts lead to {} {}: a fact is tested twice on the way.",
                        lost.size() == 1 ? "leaf" : "leaves", named));
}

void warn_of_unused_facts(const Tree& tree, Facts facts, Findings& findings) {
  for (const std::string& tested : facts_of(tree)) facts.erase(tested);
  if (facts.empty()) return;
  const Text unused = listed(each(facts, [](const auto& fact) { return name(fact.first); }));
  findings.warn("unused-fact", compose("`facts` names {}, which the tree never tests.", unused));
}

Findings solve(const Instance& instance, Steps* steps) {
  const Tree& tree = instance.tree;
  const std::vector<Leaf> leaves = leaves_of(tree);
  if (steps != nullptr) narrate(instance, leaves, *steps);
  Findings findings;
  findings.answer("rules", rules_value(rules_of(leaves)));
  warn_of_unreachable_leaves(leaves, findings);
  if (instance.facts) {
    findings.answer("action", tree[descend(tree, *instance.facts).back()].name);
    warn_of_unused_facts(tree, *instance.facts, findings);
  }
  return findings;
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "decision-rules",
      .subject = "Decisions",
      .summary = "Turn a decision tree into rules, and find its action on given facts",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::decision_rules
