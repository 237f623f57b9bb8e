
#include "kinds/decisions/decision_rules/kind.hpp"

namespace showwork::decision_rules {
namespace {

void add_leaves(const Tree& tree, Leaf way, std::vector<Leaf>& leaves) {
  const Decision& decision = tree[way.at];
  if (decision.is_leaf()) {
    way.rule.action = decision.name;
    // Every rule repeats the names on its path, and each byte is later copied and printed.
    constexpr std::size_t steps_per_byte = 10;
    for (const Condition& condition : way.rule.when) spend(steps_per_byte * condition.name.size());
    leaves.push_back(std::move(way));
    return;
  }
  const auto earlier = std::ranges::find(way.rule.when, decision.name, &Condition::name);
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

Names names_in(const Tree& tree, bool of_leaves) {
  Names names;
  std::set<std::string> seen;
  for (const Decision& decision : tree) {
    if (decision.is_leaf() == of_leaves && seen.insert(decision.name).second) {
      names.push_back(decision.name);
    }
  }
  return names;
}

void warn_of_unreachable_leaves(const std::vector<Leaf>& leaves, Answers& answers) {
  std::vector<std::size_t> lost;
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    if (!leaves[i].is_reachable()) lost.push_back(i);
  }
  if (lost.empty()) return;
  const Text named = some_of(
      lost, [&](std::size_t i) { return compose("{} ({})", i + 1, name(leaves[i].rule.action)); });
  answers.warnings.push_back(
      {"unreachable-leaf", compose("No facts lead to {} {}: a fact is tested twice on the way.",
                                   lost.size() == 1 ? "leaf" : "leaves", named)});
}

void warn_of_unused_facts(const Tree& tree, Facts facts, Answers& answers) {
  for (const std::string& tested : facts_of(tree)) facts.erase(tested);
  if (facts.empty()) return;
  const Text unused = listed(each(facts, [](const auto& fact) { return name(fact.first); }));
  answers.warnings.push_back(
      {"unused-fact", compose("`facts` names {}, which the tree never tests.", unused)});
}

using Fact = Index<struct FactTag>;

/// That a fact has a value.
struct Claim {
  Fact fact;
  bool value = true;

  Claim operator!() const { return {fact, !value}; }
  auto operator<=>(const Claim&) const = default;
};

/// The positions of the rules that can still fire.
using Live = std::vector<std::size_t>;

/// Compares rules with a tree without a truth table. Each leaf gets the rules that can still fire
/// there, and a case is split further only on the facts that those rules test.
class Comparer {
 public:
  Comparer(const Tree& tree, const Rules& rules) : tree_(tree), rules_(rules) {
    for (const Rule& rule : rules) {
      std::vector<Claim>& claims = claims_.emplace_back();
      for (const auto& [fact, value] : rule.when) claims.push_back({number_of(fact), value});
      std::ranges::sort(claims);
    }
  }

  Comparison run() && {
    Live all(rules_.size());
    std::iota(all.begin(), all.end(), 0);
    visit(root, all);
    return std::move(result_);
  }

 private:
  Fact number_of(const std::string& fact) {
    const auto [entry, is_new] = numbers_.try_emplace(fact, names_.size());
    if (is_new) {
      names_.add(fact);
      values_.add(std::nullopt);
    }
    return entry->second;
  }

  /// Returns the rules that can still fire.
  Live assume(Claim claim, const Live& live) {
    values_[claim.fact] = claim.value;
    assumed_.push_back(claim);
    spend(2 * live.size());
    Live rest;
    for (const std::size_t rule : live) {
      if (!std::ranges::binary_search(claims_[rule], !claim)) rest.push_back(rule);
    }
    return rest;
  }

  void keep_assumptions(std::size_t count) {
    for (; assumed_.size() > count; assumed_.pop_back()) values_[assumed_.back().fact].reset();
  }

  void visit(Branch at, const Live& live) {
    const Decision& decision = tree_[at];
    if (decision.is_leaf()) return check_leaf(at, live);
    const Fact fact = number_of(decision.name);
    if (const std::optional<bool> known = values_[fact]) return visit(decision.next(*known), live);
    const std::size_t count = assumed_.size();
    for (const bool value : {true, false}) {
      visit(decision.next(value), assume({fact, value}, live));
      keep_assumptions(count);
    }
  }

  void check_leaf(Branch leaf, const Live& live) {
    const auto wrong = std::ranges::find_if(
        live, [&](std::size_t rule) { return rules_[rule].action != tree_[leaf].name; });
    if (wrong == live.end() && !find_gap(live)) {
      ++result_.leaves_right;
      return;
    }
    if (result_.first) return;
    Disagreement& found = result_.first.emplace(Disagreement{.leaf = leaf});
    for (const auto& [fact, value] : assumed_) found.facts.push_back({names_[fact], value});
    if (wrong == live.end()) return;
    found.rule = *wrong;
    for (const auto& [fact, value] : claims_[*wrong]) {
      if (!values_[fact]) found.facts.push_back({names_[fact], value});
    }
  }

  /// Whether there are facts on which none of the rules fires. If so, it leaves them assumed.
  bool find_gap(const Live& live) {
    if (live.empty()) return true;
    const std::vector<Claim> cases = cases_to_try(live);
    const std::size_t count = assumed_.size();
    return any_of(cases, [&](Claim claim) {
      if (find_gap(assume(claim, live))) return true;
      keep_assumptions(count);
      return false;
    });
  }

  /// If there is a gap, one of these assumptions leads to it. None if a rule fires already.
  std::vector<Claim> cases_to_try(const Live& live) {
    constexpr std::size_t steps_to_sort_one = 8;
    std::vector<Claim> open;
    Claim of_shortest;
    std::size_t fewest = names_.size() + 1;
    for (const std::size_t rule : live) {
      const std::size_t before = open.size();
      spend(steps_to_sort_one * claims_[rule].size());
      for (const Claim claim : claims_[rule]) {
        if (!values_[claim.fact]) open.push_back(claim);
      }
      if (open.size() == before) return {};
      if (open.size() - before >= fewest) continue;
      fewest = open.size() - before;
      of_shortest = open.back();
    }
    // If the rules need only one value of a fact, it is enough to try the other value.
    std::ranges::sort(open);
    const auto one_way = std::ranges::find_if(
        open, [&](Claim claim) { return !std::ranges::binary_search(open, !claim); });
    if (one_way != open.end()) return {!*one_way};
    return {!of_shortest, of_shortest};
  }

  const Tree& tree_;
  const Rules& rules_;
  IndexedVector<Fact, std::string> names_;
  IndexedVector<Fact, std::optional<bool>> values_;
  std::map<std::string, Fact> numbers_;
  std::vector<std::vector<Claim>> claims_;  // For each rule, sorted.
  std::vector<Claim> assumed_;

  Comparison result_;
};

}  // namespace

std::vector<Leaf> leaves_of(const Tree& tree) {
  std::vector<Leaf> leaves;
  add_leaves(tree, {.at = root}, leaves);
  return leaves;
}

Rules rules_of(const std::vector<Leaf>& leaves) {
  Rules rules;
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

Names facts_of(const Tree& tree) { return names_in(tree, false); }
Names actions_of(const Tree& tree) { return names_in(tree, true); }

Comparison compare(const Tree& tree, const Rules& rules) { return Comparer(tree, rules).run(); }

Answers answers_from(const Instance& instance, const std::vector<Leaf>& leaves) {
  const auto& [tree, facts] = instance;
  Answers answers{.rules = rules_of(leaves)};
  warn_of_unreachable_leaves(leaves, answers);
  if (facts) {
    answers.action = tree[descend(tree, *facts).back()].name;
    warn_of_unused_facts(tree, *facts, answers);
  }
  return answers;
}

Answers solve(const Instance& instance) { return answers_from(instance, leaves_of(instance.tree)); }

}  // namespace showwork::decision_rules
