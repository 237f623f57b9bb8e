#include "kinds/decisions/decision_rules/tree.hpp"

#include <algorithm>
#include <set>

namespace showwork::decision_rules {
namespace {

void add_leaves(const Tree& tree, Leaf way, std::vector<Leaf>& leaves) {
  const Decision& decision = tree[way.at];
  if (decision.is_leaf()) {
    way.rule.action = decision.name;
    leaves.push_back(std::move(way));
    return;
  }
  const auto earlier = std::ranges::find(way.rule.when, decision.name, &Condition::fact);
  for (const bool value : {true, false}) {
    Leaf next = way;
    next.at = decision.next(value);
    if (earlier == way.rule.when.end()) {
      next.rule.when.push_back({decision.name, value});
    } else {
      next.repeats = true;
      if (earlier->value != value && next.is_reachable()) next.contradiction = decision.name;
    }
    add_leaves(tree, std::move(next), leaves);
  }
}

std::vector<std::string> names_in(const Tree& tree, bool of_leaves) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Decision& decision : tree) {
    if (decision.is_leaf() == of_leaves && seen.insert(decision.name).second) {
      names.push_back(decision.name);
    }
  }
  return names;
}

}  // namespace

std::vector<Leaf> leaves_of(const Tree& tree) {
  std::vector<Leaf> leaves;
  add_leaves(tree, {.at = root}, leaves);
  return leaves;
}

std::vector<Rule> rules_of(const std::vector<Leaf>& leaves) {
  std::vector<Rule> rules;
  for (const Leaf& leaf : leaves) {
    if (leaf.is_reachable()) rules.push_back(leaf.rule);
  }
  return rules;
}

std::vector<Branch> descend(const Tree& tree, const Facts& facts) {
  std::vector<Branch> path{root};
  while (!tree[path.back()].is_leaf()) {
    const Decision& test = tree[path.back()];
    const auto fact = facts.find(test.name);
    if (fact == facts.end()) break;
    path.push_back(test.next(fact->second));
  }
  return path;
}

std::vector<std::string> facts_of(const Tree& tree) { return names_in(tree, false); }
std::vector<std::string> actions_of(const Tree& tree) { return names_in(tree, true); }

}  // namespace showwork::decision_rules
