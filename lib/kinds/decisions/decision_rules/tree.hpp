#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/index.hpp"

namespace showwork::decision_rules {

namespace limits {
inline constexpr std::size_t leaves = 4'096;
/// The conditions that are written out when the `or`s of a student's rules are multiplied out.
inline constexpr std::size_t conditions = 1'000'000;
/// The conditions that are looked at in holding a student's rules to the tree.
inline constexpr std::size_t comparison_steps = 50'000'000;
}  // namespace limits

using Branch = Index<struct BranchTag>;

/// A test of a fact, or a leaf.
struct Decision {
  /// The fact, or the leaf's action.
  std::string name;
  Branch yes;
  Branch no;

  bool is_leaf() const { return !yes.valid(); }
  Branch next(bool value) const { return value ? yes : no; }
  /// A test is put as a question.
  std::string title() const { return is_leaf() || name.ends_with('?') ? name : name + '?'; }
};

/// In the order that it is written, `then` first.
using Tree = IndexedVector<Branch, Decision>;
inline constexpr Branch root(0);

using Facts = std::map<std::string, bool>;

struct Instance {
  Tree tree;
  std::optional<Facts> facts;
};

struct Condition {
  std::string fact;
  bool value = true;
};

using Conditions = std::vector<Condition>;

struct Rule {
  Conditions when;
  std::string action;
};

struct Leaf {
  Branch at;
  /// The tests on the way to it, each fact once.
  Rule rule;
  /// A fact that would have to be both true and false for it to be reached; empty if it can be.
  std::string contradiction;
  /// Whether some fact is tested again on the way.
  bool repeats = false;

  bool is_reachable() const { return contradiction.empty(); }
};

std::vector<Leaf> leaves_of(const Tree& tree);
/// One for each leaf that can be reached.
std::vector<Rule> rules_of(const std::vector<Leaf>& leaves);

/// From the root to a leaf, or else to the first test of a fact that is not given.
std::vector<Branch> descend(const Tree& tree, const Facts& facts);

/// Each once, in the order that they are written.
std::vector<std::string> facts_of(const Tree& tree);
std::vector<std::string> actions_of(const Tree& tree);

/// Facts on which rules do not do as a tree does, whatever the other facts are.
struct Disagreement {
  Conditions facts;
  Branch leaf;
  /// A rule that fires with another action. If there is none, no rule fires.
  std::optional<std::size_t> rule;
};

struct Comparison {
  std::optional<Disagreement> first;
  /// The leaves on all of whose facts the rules are right.
  std::size_t leaves_right = 0;
};

/// No rule may name a fact twice. Throws Error past the limit.
Comparison compare(const Tree& tree, const std::vector<Rule>& rules);

}  // namespace showwork::decision_rules
