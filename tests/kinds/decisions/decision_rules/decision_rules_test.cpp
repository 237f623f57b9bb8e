#include <algorithm>
#include <bitset>
#include <set>

#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "kinds/decisions/decision_rules/kind.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::decision_rules {
namespace {

using testing::Checker;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "decision-rules"); }

constexpr std::string_view lion = R"({"tree": {"if": "Hungry",
    "then": {"if": "HavePrey", "then": "Eat", "else": "Chase"},
    "else": {"if": "Tired", "then": "Sleep", "else": "Lie"}},
    "facts": {"Hungry": false, "Tired": true}})";

// Facts are called "0" to "4", and no tree tests the last. A row of the truth table has a bit for
// each.
constexpr std::size_t fact_count = 5;
using Row = std::bitset<fact_count>;

Branch grow(Tree& tree, Random& random, int depth) {
  if (depth == 0 || random.one_in(5)) return tree.add({random.one_in(2) ? "x" : "y"});
  const Branch at = tree.add({std::to_string(random.below(fact_count - 1))});
  const Branch yes = grow(tree, random, depth - 1);
  const Branch no = grow(tree, random, depth - 1);
  tree[at].yes = yes;
  tree[at].no = no;
  return at;
}

Branch leaf_on(const Tree& tree, Row row) {
  Branch at = root;
  while (!tree[at].is_leaf()) at = row[std::stoul(tree[at].name)] ? tree[at].yes : tree[at].no;
  return at;
}

bool holds(const Conditions& conditions, Row row) {
  return std::ranges::all_of(
      conditions, [&](const Condition& one) { return row[std::stoul(one.name)] == one.value; });
}

bool is_right_on(const Tree& tree, const std::vector<Rule>& rules, Row row) {
  std::set<std::string> actions;
  for (const Rule& rule : rules) {
    if (holds(rule.when, row)) actions.insert(rule.action);
  }
  return actions == std::set{tree[leaf_on(tree, row)].name};
}

/// Splits a rule on a fact, or drops a rule or a condition. It may stay right.
void disturb(std::vector<Rule>& rules, Random& random) {
  if (rules.empty()) return;
  random.shuffle(rules);
  Conditions& when = rules.back().when;
  const std::string fact = std::to_string(random.below(fact_count));
  if (random.one_in(8)) return rules.pop_back();
  if (std::erase_if(when, [&](const Condition& one) { return one.name == fact; }) > 0) return;
  when.push_back({fact, true});
  rules.push_back(rules.back());
  rules.back().when.back().value = false;
}

TEST(DecisionRules, AgreeWithATruthTable) {
  Random random(1);
  int right = 0;
  for (int round = 0; round < 600; ++round) {
    Tree tree;
    grow(tree, random, 4);
    std::vector<Rule> rules = rules_of(leaves_of(tree));
    const std::size_t key_size = rules.size();
    ASSERT_FALSE(compare(tree, rules).first);
    for (int changes = random.between(0, 5); changes > 0; --changes) disturb(rules, random);

    const Comparison comparison = compare(tree, rules);
    std::set<Branch> reached;
    std::set<Branch> wrong;
    for (std::size_t row = 0; row < 1U << fact_count; ++row) {
      reached.insert(leaf_on(tree, row));
      if (!is_right_on(tree, rules, row)) wrong.insert(leaf_on(tree, row));
      if (comparison.first && holds(comparison.first->facts, row)) {
        EXPECT_FALSE(is_right_on(tree, rules, row)) << round;
        EXPECT_EQ(leaf_on(tree, row), comparison.first->leaf) << round;
      }
    }
    EXPECT_EQ(key_size, reached.size()) << round;
    EXPECT_EQ(comparison.first.has_value(), !wrong.empty()) << round;
    EXPECT_EQ(comparison.leaves_right, reached.size() - wrong.size()) << round;
    right += wrong.empty() ? 1 : 0;
  }
  EXPECT_THAT(right, ::testing::AllOf(::testing::Gt(150), ::testing::Lt(450)));
}

TEST(DecisionRules, LeaveOutALeafThatCannotBeReached) {
  const Solved solved(kind(), R"({"tree": {"if": "A", "then": {"if": "A", "then": "x", "else": "y"},
                                           "else": "z"}, "facts": {"A": true, "B": true}})");
  EXPECT_EQ(solved["rules"], to_value(Rules{{{{"A", true}}, "x"}, {{{"A", false}}, "z"}}));
  EXPECT_EQ(solved.shown("action"), "x");
  EXPECT_THAT(solved.warnings(), ElementsAre("unreachable-leaf", "unused-fact"));
}

TEST(DecisionRules, OfALoneLeafHaveNoCondition) {
  const Solved solved(kind(), R"({"tree": "Wait"})");
  EXPECT_EQ(solved.shown("rules"), "always Wait");
  EXPECT_FALSE(solved.has("action"));
  EXPECT_TRUE(Checker(kind(), R"({"tree": "Wait"})")("if A or not A then wait").has_full_marks());
}

TEST(DecisionRules, NameBadInput) {
  std::string large = "1";
  for (int level = 0; level < 13; ++level) {
    large = replace_all(R"({"if": 1, "then": @, "else": @})", "@", large);
  }
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"if": "A", "then": "x"})", R"(the key "else" is missing)"},
      {R"({"if": "A", "then": ["x"], "else": "y"})", "tree.then"},
      {R"({"if": "A", "then": "x", "else": "y"}, "facts": {"B": true})", R"(a test of "A")"},
      {large, "limit of 4,096 leaves"},
  };
  for (const auto& [tree, message] : cases) {
    EXPECT_THAT(testing::refusal(kind(), R"({"tree": )" + tree + "}"), HasSubstr(message));
  }
}

TEST(DecisionRules, SpendWorkForTheNamesThatTheyRepeat) {
  const auto fork = [](std::size_t bytes) {
    Tree tree;
    tree.add({std::string(bytes, 'A'), Branch(1), Branch(2)});
    tree.add({"x"});
    tree.add({"y"});
    return tree;
  };
  const WorkMeter meter(1'000);
  EXPECT_EQ(leaves_of(fork(5)).size(), 2);
  EXPECT_THROW(leaves_of(fork(500)), TooMuchWork);
}

TEST(DecisionRules, WithTooManyCasesAreLeftToAPerson) {
  std::string sheet = "rules: if Hungry";
  for (int i = 0; i < 30; ++i) sheet += replace_all(" and (A@ or B@)", "@", std::to_string(i));
  const auto marked = Checker(kind(), lion)(sheet + " then Eat")["rules"];
  EXPECT_EQ(marked.verdict, "unreadable");
  EXPECT_THAT(marked.feedback, HasSubstr("too many cases"));
}

TEST(DecisionRules, AreReadAsStudentsTypeThem) {
  const Checker check(kind(), lion);
  const std::string others =
      "\nif Hungry and HavePrey then Eat\nif not Hungry and Tired then Sleep\n"
      "if not Hungry and not Tired then Lie\nThat is all of them\naction: sleep";
  for (const char* rule :
       {"If hungry and not have prey, then chase.",
        "Hungry & !HavePrey -> Chase",
        "If Hungry and not HavePrey, chase.",
        "2. Hungry ∧ ¬HavePrey ⇒ Chase",
        "Rule 2: IF Hungry AND NOT have_prey THEN Chase",
        "Hungry = true, HavePrey = false: Chase",
        "Chase if Hungry but not HavePrey",
        "R2: Hungry, not HavePrey: Chase",
        "- If Hungry and **not** HavePrey then Chase()",
        "if Hungry and not HavePrey then Chase (leaf 2)",
        "if not (HavePrey or not Hungry)\n    then Chase",
        "if Hungry and HavePrey is no then Chase",
        "if Hungry and -HavePrey then Chase",
        "Hungry & HavePrey' -> Chase",
        "(2) if Hungry and no HavePrey then return Chase",
        "Rule 2. if Hungry and NotHavePrey then Chase",
        "b) if (Hungry && not_HavePrey) Chase;",
        "Hungry & HavePrey’ -> Chase",
        "Hungry & HavePrey′ -> Chase",
        "Hungry & −HavePrey -> Chase",
        "Hungry & –HavePrey -> Chase",
        "NotHungry' & HavePrey' -> Chase",
        "-if neither HavePrey nor not Hungry then Chase",
        "if Hungry and not HavePrey and (Wet or not Wet) then Chase",
        "if Hungry and not HavePrey then Chase; if Tired and not tired then Eat"}) {
    const auto report = check("rules:\n" + (rule + others));
    EXPECT_TRUE(report.has_full_marks()) << rule << report.text();
  }
  for (const char* rule :
       {"if Hungry and not HavePrey then Chase (Eat)", "-HavePrey & Hungry -> Chase"}) {
    EXPECT_EQ(check("rules:\n" + (rule + others))["rules"].verdict, "unreadable") << rule;
  }
  EXPECT_THAT(check("rules: if Hungry then Eat else Lie")["rules"].feedback,
              HasSubstr("rules have no order"));
}

TEST(DecisionRules, ThatAreWrongGetTheFactsThatShowIt) {
  const Checker check(kind(), lion);
  const std::string hungry =
      "rules:\nHungry and HavePrey -> Eat\nHungry and not HavePrey -> Chase\n";
  const auto gap = check(hungry + "not Hungry and Tired -> Sleep")["rules"];
  EXPECT_EQ(gap.mistake, "behaves-differently");
  EXPECT_EQ(gap.score, 4 * Rational(2, 3));
  EXPECT_THAT(gap.feedback,
              HasSubstr("not Hungry and not Tired, no rule fires, but the tree gives Lie"));

  const std::string overlap = hungry + "Tired -> Sleep\nnot Hungry and not Tired -> Lie";
  EXPECT_THAT(check(overlap)["rules"].feedback,
              HasSubstr("Hungry and HavePrey and Tired, your rule “if Tired then Sleep” fires"));
  EXPECT_THAT(check(overlap, Disclosure::hint)["rules"].feedback, Not(HasSubstr("Eat")));
  EXPECT_THAT(check(hungry + "not Hungy -> Lie")["rules"].feedback,
              HasSubstr(R"(no fact Hungy (did you mean "Hungry"?))"));
  EXPECT_EQ(check("rules: always Lie")["rules"].score, 0);
}

TEST(DecisionRules, CarryThroughToTheAction) {
  const Checker check(kind(), lion);
  EXPECT_EQ(check("rules:\nHungry & HavePrey -> Eat\nHungry & !HavePrey -> Chase\n!Hungry -> Lie\n"
                  "action: Lie")["action"]
                .verdict,
            "follow-through");
  EXPECT_EQ(Checker(kind(), kind().example)("action: Flee")["action"].mistake, "branches-swapped");
}

TEST(DecisionRules, WithAwkwardNamesAreReadBackFromTheKey) {
  const std::string json = R"({"tree": {"if": "hp < 10%", "then": {"if": "not", "then": "if",
      "else": "hit and run"}, "else": {"if": "\"é\"", "then": "rules: $x$", "else": "1."}},
      "facts": {"hp < 10%": true, "not": false}})";
  const auto report = Checker(kind(), json)(Solved(kind(), json).text());
  EXPECT_TRUE(report.has_full_marks()) << report.text();
}

TEST(DecisionRules, OfEverySizeAreGeneratedAndDrawn) {
  for (std::size_t leaves = 4; leaves <= 10; ++leaves) {
    for (const bool repeat : {false, true}) {
      const std::string file = testing::generated(
          kind(), 1,
          R"({"leaves": )" + std::to_string(leaves) + (repeat ? R"(, "repeat": true})" : "}"));
      EXPECT_EQ(Solved(kind(), file)["rules"].list().size(), leaves - (repeat ? 1 : 0)) << file;
      const std::vector<Picture> pictures = testing::pictures_of(kind(), file);
      EXPECT_THAT(pictures, ::testing::SizeIs(3)) << file;
      for (const Picture& picture : pictures) EXPECT_EQ(picture.crowded, 0) << file;
    }
  }
}

}  // namespace
}  // namespace showwork::decision_rules
