
#include "kinds/decisions/decision_rules/kind.hpp"

namespace showwork::decision_rules {
namespace {

struct Options {
  std::size_t leaves = 0;
  bool repeat = false;
};

/// Gives each test a random fact, and each leaf a different action.
class Planter {
 public:
  Planter(std::size_t fact_count, Random& random) : random_(random) {
    random.shuffle(facts_);
    facts_.resize(fact_count);
    random.shuffle(actions_);
  }

  Branch grow(std::size_t leaves, Tree& tree) {
    if (leaves == 1) return tree.add({actions_[dealt_++]});
    const Branch at = tree.add({random_.pick(facts_)});
    const std::size_t first = 1 + random_.below(leaves - 1);
    const Branch yes = grow(first, tree);
    const Branch no = grow(leaves - first, tree);
    tree[at].yes = yes;
    tree[at].no = no;
    return at;
  }

 private:
  Random& random_;
  Names facts_{"Alone", "Armed", "Dark", "Hungry", "Hurt", "Near", "Seen", "Tired"};
  Names actions_{"Call", "Chase", "Eat",  "Fight", "Flee",  "Guard",
                 "Heal", "Hide",  "Hunt", "Roam",  "Sleep", "Wait"};
  std::size_t dealt_ = 0;
};

Value tree_value(const Tree& tree, Branch at) {
  const Decision& decision = tree[at];
  if (decision.is_leaf()) return decision.name;
  return Record{{"if", decision.name},
                {"then", tree_value(tree, decision.yes)},
                {"else", tree_value(tree, decision.no)}};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const auto [leaf_count, repeat] = options;
  const std::size_t depth = leaf_count > 6 ? 4 : 3;
  Tree tree;
  Planter(depth + 1, random).grow(leaf_count, tree);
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
  return Draft{{{"tree", tree_value(tree, root)}, {"facts", std::move(given)}},
               {"branches-swapped"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("leaves", &Options::leaves, "The number of leaves in the tree.")
      .between(4, 10)
      .or_default("5");
  options
      .key("repeat", &Options::repeat,
           "Whether a fact is tested twice on a path, so that one leaf cannot be reached.")
      .or_default("false");
  return generator_of(options, draft);
}

}  // namespace showwork::decision_rules
