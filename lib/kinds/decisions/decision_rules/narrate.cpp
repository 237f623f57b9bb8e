// The working and the question, which state the tree alike.

#include <algorithm>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "kinds/decisions/decision_rules/kind.hpp"
#include "kinds/framework/legacy.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::decision_rules {
namespace {

void add_lines(const Tree& tree, Branch at, const std::string& indent, const char* answer,
               std::vector<std::string>& lines) {
  const Decision& decision = tree[at];
  lines.push_back(indent + answer + printable(decision.title()));
  if (decision.is_leaf()) return;
  add_lines(tree, decision.yes, indent + "  ", "yes: ", lines);
  add_lines(tree, decision.no, indent + "  ", "no: ", lines);
}

void state_tree(const Tree& tree, std::size_t most_lines, Steps& steps) {
  if (tree[root].is_leaf()) {
    return steps.say("This decision tree is a single leaf, the action {}.", name(tree[root].name));
  }
  steps.say("In this decision tree, a question tests a fact, and each leaf is an action.");
  std::vector<std::string> lines;
  add_lines(tree, root, "", "", lines);
  if (lines.size() > most_lines) {
    lines.resize(most_lines);
    lines.emplace_back("...");
  }
  steps.add(Listing{join(lines, "\n")});
}

void narrate_rules(const Tree& tree, const std::vector<Leaf>& leaves, Steps& steps) {
  steps.heading("The rules");
  steps.only_for({"rules"});
  if (tree[root].is_leaf()) {
    return steps.say("Nothing is tested, so there is one rule, with no conditions: {}.",
                     rule_text(leaves.front().rule));
  }
  steps.say(
      "Each path from the root to a leaf makes a rule. A fact is a condition as it stands where "
      "the path answers yes, and with “not” where it answers no.");
  if (std::ranges::any_of(leaves, &Leaf::repeats)) {
    steps.say(
        "A fact that is tested again on a path has the same value as before. It is written once, "
        "and a path that answers it both ways makes no rule.");
  }
  const auto row = [&](std::size_t i) -> Table::Row {
    const Leaf& leaf = leaves[i];
    return {i + 1, name(leaf.rule.action),
            leaf.is_reachable()
                ? rule_text(leaf.rule)
                : compose("None: {} would be both true and false.", name(leaf.contradiction))};
  };
  steps.add(tabulate({"Leaf", "Action", "Rule"}, leaves.size(), row, Framing::by_row));
  steps.illustrate([&] { return leaves_figure(tree, leaves); });
  steps.say(
      "Whatever the facts, they lead to exactly one leaf. So exactly one of these rules fires, and "
      "their order does not matter.");
}

void narrate_action(const Tree& tree, const Facts& facts, Steps& steps) {
  steps.heading("The action");
  steps.only_for({"action"});
  const std::vector<Branch> path = descend(tree, facts);
  if (path.size() > 1) {
    steps.say("Start at the root, and answer each test from the facts.");
    const auto row = [&](std::size_t i) -> Table::Row {
      const Decision& next = tree[path[i + 1]];
      const std::string& fact = tree[path[i]].name;
      return {i + 1, name(fact), facts.at(fact) ? "true" : "false",
              compose("{} {}", next.is_leaf() ? "do" : "test", name(next.name))};
    };
    steps.add(tabulate({"Step", "Fact", "Value", "Next"}, path.size() - 1, row, Framing::by_row));
    steps.illustrate([&] { return path_figure(tree, path); });
  }
  steps.say("The action is {}.", name(tree[path.back()].name));
}

Text facts_text(const Facts& facts) {
  const auto text = [](const auto& fact) {
    return compose("{} is {}", name(fact.first), fact.second ? "true" : "false");
  };
  return listed(each(facts, text), facts.size());
}

}  // namespace

void narrate(const Instance& instance, const std::vector<Leaf>& leaves, Steps& steps) {
  steps.heading("The tree");
  state_tree(instance.tree, showwork::limits::working_rows, steps);
  narrate_rules(instance.tree, leaves, steps);
  if (instance.facts) narrate_action(instance.tree, *instance.facts, steps);
}

Question question(const Instance& instance, const Asked& asked) {
  const std::size_t leaves = instance.tree.size() / 2 + 1;
  Question result{.figure = plain_figure(instance.tree),
                  .room = 3 + static_cast<int>(std::min<std::size_t>(leaves, 20))};
  state_tree(instance.tree, instance.tree.size(), result.data);
  if (is_asked(asked, "action") && !instance.facts.value().empty()) {
    result.data.say("At present, {}.", facts_text(instance.facts.value()));
  }
  result.task = task_of(
      asked, {{"rules",
               "Write rules of the form “if A and not B then C” that behave as the tree does. They "
               "have no order: for any facts, some rule must fire, and all that fire must give the "
               "tree's action."},
              {"action", "Which action does the tree choose at present?"}});
  return result;
}

}  // namespace showwork::decision_rules
