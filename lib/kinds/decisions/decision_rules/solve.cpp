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
  NameTable names;
  for (const Decision& decision : tree) {
    if (decision.is_leaf() == of_leaves) names.add(decision.name);
  }
  return std::move(names).names();
}

/// That a fact, given by its number, has a value.
struct Claim {
  std::size_t fact = 0;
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
    const auto claim_of = [&](const Condition& one) {
      return Claim{number_of(one.name), one.value};
    };
    for (const Rule& rule : rules) claims_.push_back(sorted_distinct(mapped(rule.when, claim_of)));
    visit(root, mapped_up_to(rules.size(), std::identity()));
  }

  const Comparison& result() const { return result_; }

 private:
  std::size_t number_of(const std::string& fact) {
    const std::size_t number = facts_.add(fact);
    values_.resize(facts_.size());
    return number;
  }

  /// Returns the rules that can still fire.
  Live assume(Claim claim, const Live& live) {
    values_[claim.fact] = claim.value;
    assumed_.push_back(claim);
    spend(2 * live.size());
    return filtered(live,
                    [&](std::size_t i) { return !std::ranges::binary_search(claims_[i], !claim); });
  }

  void keep_assumptions(std::size_t count) {
    for (; assumed_.size() > count; assumed_.pop_back()) values_[assumed_.back().fact].reset();
  }

  /// The conditions of a rule on facts that have no value yet.
  std::vector<Claim> open_claims(std::size_t rule) const {
    return filtered(claims_[rule], [&](Claim claim) { return !values_[claim.fact].has_value(); });
  }

  void visit(Branch at, const Live& live) {
    const Decision& decision = tree_[at];
    if (decision.is_leaf()) return check_leaf(at, live);
    const std::size_t fact = number_of(decision.name);
    if (const std::optional<bool> known = values_[fact]) return visit(decision.next(*known), live);
    const std::size_t count = assumed_.size();
    for (const bool value : {true, false}) {
      visit(decision.next(value), assume({fact, value}, live));
      keep_assumptions(count);
    }
  }

  void check_leaf(Branch leaf, const Live& live) {
    const std::size_t* wrong = first_where(
        live, [&](std::size_t rule) { return rules_[rule].action != tree_[leaf].name; });
    const bool is_right = wrong == nullptr && !find_gap(live);
    if (is_right) ++result_.leaves_right;
    if (is_right || result_.first) return;
    const auto named = [&](Claim claim) {
      return Condition{facts_.names()[claim.fact], claim.value};
    };
    result_.first = {mapped(assumed_, named), leaf};
    if (wrong == nullptr) return;
    result_.first->rule = *wrong;
    append(result_.first->facts, mapped(open_claims(*wrong), named));
  }

  /// Whether there are facts on which none of the rules fires. If so, it leaves them assumed.
  bool find_gap(const Live& live) {
    if (live.empty()) return true;
    const std::size_t count = assumed_.size();
    return any_of(cases_to_try(live), [&](Claim claim) {
      if (find_gap(assume(claim, live))) return true;
      keep_assumptions(count);
      return false;
    });
  }

  /// If there is a gap, one of these assumptions leads to it. None if a rule fires already.
  std::vector<Claim> cases_to_try(const Live& live) const {
    constexpr std::size_t steps_to_sort_one = 8;
    std::vector<Claim> open;
    std::vector<Claim> shortest;
    for (const std::size_t rule : live) {
      spend(steps_to_sort_one * claims_[rule].size());
      const std::vector<Claim> own = open_claims(rule);
      if (own.empty()) return {};
      if (shortest.empty() || own.size() < shortest.size()) shortest = own;
      append(open, own);
    }
    // If the rules need only one value of a fact, it is enough to try the other value.
    std::ranges::sort(open);
    const auto is_one_way = [&](Claim claim) { return !std::ranges::binary_search(open, !claim); };
    if (const Claim* one_way = first_where(open, is_one_way)) return {!*one_way};
    return {!shortest.back(), shortest.back()};
  }

  const Tree& tree_;
  const Rules& rules_;
  NameTable facts_;
  std::vector<std::optional<bool>> values_;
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
  return filtered(leaves, &Leaf::is_reachable, &Leaf::rule);
}

std::vector<Branch> descend(const Tree& tree, const Facts& facts) {
  std::vector<Branch> path{root};
  while (!tree[path.back()].is_leaf()) {
    const Decision& test = tree[path.back()];
    const bool* value = lookup(facts, test.name);
    if (value == nullptr) break;
    path.push_back(test.next(*value));
  }
  return path;
}

Names facts_of(const Tree& tree) { return names_in(tree, false); }
Names actions_of(const Tree& tree) { return names_in(tree, true); }

Comparison compare(const Tree& tree, const Rules& rules) { return Comparer(tree, rules).result(); }

Answers answers_from(const Instance& instance, const std::vector<Leaf>& leaves) {
  const auto& [tree, facts] = instance;
  Answers answers{.rules = rules_of(leaves)};
  const std::vector<std::size_t> lost = positions_where(leaves, std::not_fn(&Leaf::is_reachable));
  if (!lost.empty()) {
    const auto leaf = [&](auto i) {
      return compose("{} ({})", i + 1, name(leaves[i].rule.action));
    };
    warn(answers, "unreachable-leaf", "No facts lead to {} {}: a fact is tested twice on the way.",
         lost.size() == 1 ? "leaf" : "leaves", some_of(lost, leaf));
  }
  if (!facts) return answers;

  answers.action = tree[descend(tree, *facts).back()].name;
  Facts unused = *facts;
  for (const std::string& tested : facts_of(tree)) unused.erase(tested);
  if (unused.empty()) return answers;
  const Text names = listed(each(unused, [](const auto& fact) { return name(fact.first); }));
  warn(answers, "unused-fact", "`facts` names {}, which the tree never tests.", names);
  return answers;
}

Answers solve(const Instance& instance) { return answers_from(instance, leaves_of(instance.tree)); }

}  // namespace showwork::decision_rules
