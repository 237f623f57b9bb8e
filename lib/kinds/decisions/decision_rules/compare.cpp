// Holds rules to a tree without a truth table. Each leaf gets the rules that can still fire there,
// and a case is split further only on the facts that those rules test.

#include <algorithm>
#include <numeric>

#include "core/base/error.hpp"
#include "kinds/decisions/decision_rules/tree.hpp"

namespace showwork::decision_rules {
namespace {

using Fact = Index<struct FactTag>;

struct Literal {
  Fact fact;
  bool value = true;

  Literal operator!() const { return {fact, !value}; }
  auto operator<=>(const Literal&) const = default;
};

/// The positions of the rules that can still fire.
using Live = std::vector<std::size_t>;

class Comparer {
 public:
  Comparer(const Tree& tree, const std::vector<Rule>& rules) : tree_(tree), rules_(rules) {
    for (const Rule& rule : rules) {
      std::vector<Literal>& literals = literals_.emplace_back();
      for (const auto& [fact, value] : rule.when) literals.push_back({number_of(fact), value});
      std::ranges::sort(literals);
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

  void spend(std::size_t steps) {
    spent_ += steps;
    if (spent_ > limits::comparison_steps) throw Error("these rules take too long to compare");
  }

  /// Gives the rules that can fire even so.
  Live assume(Literal literal, const Live& live) {
    values_[literal.fact] = literal.value;
    assumed_.push_back(literal);
    spend(live.size());
    Live rest;
    for (const std::size_t rule : live) {
      if (!std::ranges::binary_search(literals_[rule], !literal)) rest.push_back(rule);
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
    for (const auto& [fact, value] : literals_[*wrong]) {
      if (!values_[fact]) found.facts.push_back({names_[fact], value});
    }
  }

  /// Whether there are facts on which none of the rules fires. If so, it leaves them assumed.
  bool find_gap(const Live& live) {
    if (live.empty()) return true;
    const std::vector<Literal> cases = cases_to_try(live);
    const std::size_t count = assumed_.size();
    return std::ranges::any_of(cases, [&](Literal literal) {
      if (find_gap(assume(literal, live))) return true;
      keep_assumptions(count);
      return false;
    });
  }

  /// Assumptions of which one must lead to a gap, if there is any; none if a rule fires already.
  std::vector<Literal> cases_to_try(const Live& live) {
    constexpr std::size_t steps_to_sort_one = 4;
    std::vector<Literal> open;
    Literal of_shortest;
    std::size_t fewest = names_.size() + 1;
    for (const std::size_t rule : live) {
      const std::size_t before = open.size();
      spend(steps_to_sort_one * literals_[rule].size());
      for (const Literal literal : literals_[rule]) {
        if (!values_[literal.fact]) open.push_back(literal);
      }
      if (open.size() == before) return {};
      if (open.size() - before >= fewest) continue;
      fewest = open.size() - before;
      of_shortest = open.back();
    }
    // A fact that is wanted only one way need only be tried the other way.
    std::ranges::sort(open);
    const auto one_way = std::ranges::find_if(
        open, [&](Literal literal) { return !std::ranges::binary_search(open, !literal); });
    if (one_way != open.end()) return {!*one_way};
    return {!of_shortest, of_shortest};
  }

  const Tree& tree_;
  const std::vector<Rule>& rules_;
  IndexedVector<Fact, std::string> names_;
  IndexedVector<Fact, std::optional<bool>> values_;
  std::map<std::string, Fact> numbers_;
  std::vector<std::vector<Literal>> literals_;  // Of each rule, sorted.
  std::vector<Literal> assumed_;
  std::size_t spent_ = 0;
  Comparison result_;
};

}  // namespace

Comparison compare(const Tree& tree, const std::vector<Rule>& rules) {
  return Comparer(tree, rules).run();
}

}  // namespace showwork::decision_rules
