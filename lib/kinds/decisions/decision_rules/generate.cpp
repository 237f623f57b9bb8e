#include "kinds/decisions/decision_rules/kind.hpp"

namespace showwork::decision_rules {
namespace {

struct Options {
  std::size_t leaves = 5;
  bool repeat = false;
};

/// Adds a subtree with a leaf for each action, and returns it as it is written in a file.
Value grow(std::span<const std::string> actions, const Names& facts, Random& random, Tree& tree) {
  if (actions.size() == 1) return tree[tree.add({actions.front()})].name;
  const Branch at = tree.add({random.pick(facts), Branch(tree.size() + 1)});
  const std::size_t first = 1 + random.below(actions.size() - 1);
  const Value yes = grow(actions.first(first), facts, random, tree);
  tree[at].no = Branch(tree.size());
  const Value no = grow(actions.subspan(first), facts, random, tree);
  return Record{{"if", tree[at].name}, {"then", yes}, {"else", no}};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const auto [leaf_count, repeat] = options;
  const std::size_t depth = leaf_count > 6 ? 4 : 3;
  Names tests{"Alone", "Armed", "Dark", "Hungry", "Hurt", "Near", "Seen", "Tired"};
  Names actions{"Call", "Chase", "Eat",  "Fight", "Flee",  "Guard",
                "Heal", "Hide",  "Hunt", "Roam",  "Sleep", "Wait"};
  random.shuffle(tests);
  tests.resize(depth + 1);
  random.shuffle(actions);
  Tree tree;
  const Value written = grow(std::span(actions).first(leaf_count), tests, random, tree);
  const std::vector<Leaf> leaves = leaves_of(tree);
  const auto is_deep = [&](const Leaf& leaf) { return leaf.rule.when.size() > depth; };
  if (any_of(leaves, is_deep) || rules_of(leaves).size() != leaf_count - (repeat ? 1 : 0)) {
    return std::nullopt;
  }

  Facts facts;
  Record given;
  for (const std::string& fact : facts_of(tree)) {
    facts[fact] = random.one_in(2);
    given.push_back({fact, facts[fact]});
  }
  if (descend(tree, facts).size() != depth + 1) return std::nullopt;
  return Draft{{{"tree", written}, {"facts", given}}, {"branches-swapped"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("leaves", &Options::leaves, {4, 10}, "The number of leaves in the tree.");
  k.option("repeat", &Options::repeat,
           "Whether a fact is tested twice on a path, so that one leaf cannot be reached.");
  return generator_of(k, draft);
}

}  // namespace showwork::decision_rules
