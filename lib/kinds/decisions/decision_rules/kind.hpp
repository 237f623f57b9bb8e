#pragma once

#include "core/base/index.hpp"
#include "kinds/framework/toolkit.hpp"

namespace showwork::decision_rules {

using Branch = Index<struct BranchTag>;

/// A test of a fact, or a leaf.
struct Decision {
  /// The fact, or the leaf's action.
  std::string name;
  Branch yes;
  Branch no;

  bool is_leaf() const { return !yes.valid(); }
  Branch next(bool value) const { return value ? yes : no; }
  /// A test is shown as a question.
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

/// A fact, and the value that it must have.
using Condition = Named<bool>;
using Conditions = std::vector<Condition>;

struct Rule {
  Conditions when;
  std::string action;

  static constexpr std::tuple fields{field("when", &Rule::when),
                                     field("do", &Rule::action, shape::text)};
};

using Rules = std::vector<Rule>;

struct Answers {
  Answer<Rules, "rules"> rules;
  Answer<std::string, "action"> action;
  std::vector<Warning> warnings;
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

/// Spends work for the names that it stores.
std::vector<Leaf> leaves_of(const Tree& tree);
/// One for each leaf that can be reached.
Rules rules_of(const std::vector<Leaf>& leaves);

/// From the root to a leaf, or else to the first test of a fact that is not given.
std::vector<Branch> descend(const Tree& tree, const Facts& facts);

/// Each name once, in the order that they are written.
Names facts_of(const Tree& tree);
Names actions_of(const Tree& tree);

/// Facts on which the rules and the tree differ, whatever the other facts are.
struct Disagreement {
  Conditions facts;
  Branch leaf;
  /// A rule that fires with another action. If there is none, no rule fires.
  std::optional<std::size_t> rule;
};

struct Comparison {
  std::optional<Disagreement> first;
  /// The number of leaves at which the rules are right for all facts.
  std::size_t leaves_right = 0;
};

/// No rule may name a fact twice.
Comparison compare(const Tree& tree, const Rules& rules);

/// The words and symbols of a rule. A name that contains one must be quoted.
inline constexpr std::string_view rule_signs =
    "if when then do return -> => and but & ∧ ^ or | ∨ not ! ~ ¬ - neither nor = is != true yes "
    "false no always else otherwise ( ) : , ; .";

/// "Hungry and not Tired".
Text conditions_text(const Conditions& conditions);
/// "if Hungry then Eat", "always Sleep".
Text rule_text(const Rule& rule);
/// The lexicon's labels are the facts and the actions. Names are left as they are typed.
std::optional<Value> read_rules(Reader& in);

Answers answers_from(const Instance& instance, const std::vector<Leaf>& leaves);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::decision_rules
