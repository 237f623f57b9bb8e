#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/decisions/decision_rules/kind.hpp"
#include "output/solution/output_limit.hpp"

namespace showwork::decision_rules {
namespace {

struct TestKeys : KeySet {
  Type subtree = type::either({type::name(), type::object(*this)})
                     .shown_as(R"(a tree (an action's name, or {"if", "then", "else"}))");
  Key fact = required("if", type::name(), "The fact that is tested.");
  Key yes = required("then", subtree, "What to do if it is true.");
  Key no = required("else", subtree, "What to do if it is false.");
};

struct Keys : KeySet {
  Key tree = required("tree", declared<TestKeys>().subtree,
                      "The name of an action, or a test with these keys.");
  Key facts = optional("facts", type::map(type::truth()),
                       "What is true now. A fact that is not tested on the way may be left out.");
};

Branch read_tree(Node node, Tree& tree) {
  if (tree.size() == 2 * limits::leaves - 1) {
    node.fail(
        fmt::format("the tree has more than the limit of {} leaves", grouped(limits::leaves)));
  }
  if (!node.is_object()) return tree.add({node.name()});
  const auto& key = declared<TestKeys>();
  const Branch at = tree.add({node[key.fact].name()});
  const Branch yes = read_tree(node[key.yes], tree);
  const Branch no = read_tree(node[key.no], tree);
  tree[at].yes = yes;
  tree[at].no = no;
  return at;
}

/// Of the rules that end below `at`, each of which begins with names of `above` bytes.
std::size_t bytes_in_rules(const Tree& tree, Branch at, std::size_t above) {
  const Decision& decision = tree[at];
  const std::size_t bytes = above + decision.name.size();
  if (decision.is_leaf()) return bytes;
  return bytes_in_rules(tree, decision.yes, bytes) + bytes_in_rules(tree, decision.no, bytes);
}

Facts read_facts(Node given, const Tree& tree) {
  Facts facts;
  for (const Node fact : given) facts.emplace(fact.key().name(), fact.truth());
  const Decision& last = tree[descend(tree, facts).back()];
  if (last.is_leaf()) return facts;
  given.fail(fmt::format("these lead to a test of {0}, which is not given; add {0}: true or false",
                         in_quotes(last.name)));
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const auto& key = declared<Keys>();
  Instance instance;
  read_tree(problem[key.tree], instance.tree);
  problem[key.tree].blame(
      [&] { check_listed_names(bytes_in_rules(instance.tree, root, 0), "rules"); });
  if (const auto facts = problem.find(key.facts)) {
    instance.facts = read_facts(*facts, instance.tree);
  }
  return instance;
}

}  // namespace showwork::decision_rules
