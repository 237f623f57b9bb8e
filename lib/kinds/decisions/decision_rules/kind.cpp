#include "kinds/decisions/decision_rules/kind.hpp"

namespace showwork::decision_rules {
namespace {

constexpr std::size_t most_leaves = 4'096;

struct TestKeys : KeySet {
  Type subtree = type::either({type::name(), type::object(*this)})
                     .shown_as(R"(a tree (an action's name, or {"if", "then", "else"}))");
  Key fact = required("if", type::name(), "The fact that is tested.");
  Key yes = required("then", subtree, "What to do if the fact is true.");
  Key no = required("else", subtree, "What to do if the fact is false.");
};

Branch add_decision(Node node, Tree& tree) {
  if (tree.size() == 2 * most_leaves - 1) {
    node.fail("the tree has more than the limit of {} leaves", grouped(most_leaves));
  }
  if (!node.is_object()) return tree.add({node.name()});
  const auto& key = declared<TestKeys>();
  const Branch at = tree.add({node[key.fact].name()});
  const Branch yes = add_decision(node[key.yes], tree);
  const Branch no = add_decision(node[key.no], tree);
  tree[at].yes = yes;
  tree[at].no = no;
  return at;
}

Tree read_tree(Node node) {
  Tree tree;
  add_decision(node, tree);
  return tree;
}

Facts read_facts(Node given, const Instance& instance) {
  Facts facts;
  for (const Node fact : given) facts.emplace(fact.key().name(), fact.truth());
  const Decision& last = instance.tree[descend(instance.tree, facts).back()];
  if (last.is_leaf()) return facts;
  given.fail("these facts lead to a test of {0}, which is not given; add {0}: true or false",
             in_quotes(last.name));
}

std::vector<Text> write_rules(const Value& all) { return each(value_as<Rules>(all), rule_text); }

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("tree", &Instance::tree, declared<TestKeys>().subtree, read_tree,
        "The name of an action, or a test with these keys.");
  k.key("facts", &Instance::facts, type::map(type::truth()), read_facts,
        "What is true now. A fact that is not tested on the way to the action may be left out.");

  k.answer(&Answers::rules, 4,
           "Write rules of the form “if A and not B then C” that behave like the tree. The "
           "rules have no order. For any facts, at least one rule must fire, and every "
           "rule that fires must give the tree's action.",
           "if Cold and not Wet then Wander\nif not Cold or Wet then Shelter", {"rule set"})
      .how(
          "Write one rule on each line. Conditions may use “and”, “or”, “not” and "
          "brackets. Write a rule with no conditions as “always Wander”.")
      .written_as(shape::list(shape_of<Rule>()).written_by(write_rules));
  k.answer(&Answers::action, 1, "Which action does the tree choose for the given facts?", "Wander",
           {"decision", "result"})
      .only_if("With `facts`", &Instance::facts);
  return k.build(generator());
}

}  // namespace showwork::decision_rules
