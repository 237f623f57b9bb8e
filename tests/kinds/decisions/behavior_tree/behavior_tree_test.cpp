#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "kinds/decisions/behavior_tree/kind.hpp"
#include "kinds/framework/kind.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::behavior_tree {
namespace {

using testing::Checker;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "behavior-tree"); }

/// The leaves s, f and r return success, failure and running; s2 and f2 are like s and f.
std::string problem(const std::string& tree) {
  return R"({"tree": )" + tree + R"(, "outcomes": {"s": "success", "s2": "success",
      "f": "failure", "f2": "failure", "r": "running"}})";
}

/// A tree with its meaning, which is worked out from the leaves up. A result is 1, -1, or 0 for
/// running, so that a selector is a sequence with every sign changed.
struct Grown {
  std::string json;
  List visited;
  int result = 0;
};

Grown grow(Random& random, int depth) {
  if (depth == 0 || random.one_in(4)) {
    const auto [leaf, result] = random.pick(std::vector<std::pair<std::string, int>>{
        {"s", 1}, {"s2", 1}, {"s", 1}, {"f", -1}, {"f2", -1}, {"f", -1}, {"r", 0}});
    return {'"' + leaf + '"', {leaf}, result};
  }
  if (random.one_in(4)) {
    const Grown child = grow(random, depth - 1);
    return {R"({"not": )" + child.json + "}", child.visited, -child.result};
  }
  const int sign = random.one_in(2) ? 1 : -1;
  Grown whole{.result = sign};
  std::vector<std::string> children(random.below(5));
  for (std::string& json : children) {
    const Grown child = grow(random, depth - 1);
    json = child.json;
    if (whole.result != sign) continue;
    whole.visited.insert(whole.visited.end(), child.visited.begin(), child.visited.end());
    whole.result = child.result;
  }
  whole.json = (sign == 1 ? R"({"sequence": [)" : R"({"selector": [)") + join(children, ",") + "]}";
  return whole;
}

TEST(BehaviorTree, AgreesWithTheMeaningOfRandomTrees) {
  const std::vector<std::string> words{"failure", "running", "success"};
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Grown tree = grow(random, 4);
    const Solved solved(kind(), problem(tree.json));
    EXPECT_EQ(solved["visited"], Value(tree.visited)) << tree.json;
    EXPECT_EQ(solved["result"].text(), words.at(tree.result + 1)) << tree.json;
  }
}

TEST(BehaviorTree, NeedsOnlyTheOutcomesOfLeavesThatAreRun) {
  const Solved solved(kind(), R"({"tree": {"selector": ["a", "b"]},
                                  "outcomes": {"a": "success", "c": "failure"}})");
  EXPECT_EQ(solved.shown("visited"), "a");
  EXPECT_THAT(solved.warnings(), ElementsAre("unused-outcome"));
  EXPECT_EQ(Solved(kind(), R"({"tree": {"sequence": []}})").shown("result"), "success");
  EXPECT_EQ(Solved(kind(), R"({"tree": {"selector": []}})").shown("result"), "failure");
}

TEST(BehaviorTree, NamesBadInput) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {problem(R"({"sequence": ["s", "x"]})"), R"(the leaf "x" is run, and has no outcome)"},
      {problem(R"({"not": {"selecter": []}})"), R"(did you mean "selector"?)"},
      {problem(R"({"sequence": [], "not": "s"})"), R"("not")"},
      {R"({"tree": "a", "outcomes": {"a": "maybe"}})", "outcomes.a"},
      {problem(R"({"sequence": [)" + join(std::vector<std::string>(most_tasks, "1"), ",") + "]}"),
       "limit of 100,000 nodes"},
  };
  for (const auto& [json, message] : cases) {
    EXPECT_THAT(testing::refusal(kind(), json), HasSubstr(message));
  }
}

TEST(BehaviorTree, ItsHelpListsTheKeysOfATreeOnce) {
  const std::string help = kind_help(kind());
  EXPECT_THAT(help, HasSubstr("\n    selector "));
  EXPECT_EQ(help.find("  selector "), help.rfind("  selector "));
}

TEST(BehaviorTree, MarksAnswersAsTheyAreTyped) {
  const Checker check(kind(), kind().example);
  for (const char* sheet :
       {"visited: open, unlock, guarded\nresult: failure",
        "Leaves: Open -> Unlock -> Guarded\nResult: it fails.",
        "visited:\n1. open\n2. unlock\n3. guarded\nresult = F",
        "visited: open (fails), unlock: S, not guarded\nresult: failure, as it is guarded"}) {
    EXPECT_TRUE(check(sheet).has_full_marks()) << check(sheet).text();
  }
  EXPECT_EQ(check("visited: open, unlock\nresult: success")["result"].verdict, "follow-through");
  EXPECT_EQ(check("visited: open, unlock, guarded\nresult: success")["result"].score, 0);
}

TEST(BehaviorTree, LeavesAnAnswerWithTwoMeaningsToAPerson) {
  const Checker check(kind(), kind().example);
  for (const char* leaves : {"open, unlock, guarded, not enter", "open, not unlock, guarded"}) {
    EXPECT_EQ(check(std::string("visited: ") + leaves)["visited"].verdict, "unreadable") << leaves;
  }
  for (const char* result : {"failure, or success", "failure, success"}) {
    EXPECT_EQ(check(std::string("result: ") + result)["result"].verdict, "unreadable") << result;
  }
}

TEST(BehaviorTree, NamesEachMistake) {
  const Checker check(kind(), kind().example);
  EXPECT_EQ(check("visited: open unlock guarded enter")["visited"].mistake, "ignored-not");
  EXPECT_EQ(check("visited: open guarded enter")["visited"].mistake,
            "swapped-sequence-and-selector");
  const auto all = check("visited: open unlock smash guarded enter")["visited"];
  EXPECT_EQ(all.mistake, "ran-every-child");
  EXPECT_EQ(all.score, 0);
  const Checker waiting(kind(), problem(R"({"sequence": ["r", "f", "s"]})"));
  EXPECT_EQ(waiting("visited: r, f")["visited"].mistake, "ran-past-running");
}

TEST(BehaviorTree, GeneratesAndDrawsEverySize) {
  for (int leaves = 5; leaves <= 14; ++leaves) {
    const bool running = leaves % 2 == 0;
    const std::string file = testing::generated(
        kind(), 1,
        R"({"leaves": )" + std::to_string(leaves) + (running ? R"(, "running": true})" : "}"));
    EXPECT_EQ(Solved(kind(), file).shown("result") == "running", running) << file;
    EXPECT_EQ(testing::pictures_of(kind(), file).size(), 2) << file;
  }
}

}  // namespace
}  // namespace showwork::behavior_tree
