// Answers that are right under another convention than the key's.

#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "support/checking.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct Case {
  std::string kind;
  std::string keys;
  std::string part;
  std::string answer;
  std::string id;

  testing::Checker checker(bool fixed = false) const {
    return {find_kind(catalog(), kind), "{" + keys + R"(, "ask": [")" + part +
                                            R"("], "marking": {"fixed_conventions": )" +
                                            (fixed ? "true" : "false") + "}}"};
  }
  std::string sheet() const { return R"({"answers": {")" + part + "\": " + answer + "}}"; }
};

/// Its diagonal is 10 long, and the offset at each end is 5/3.
const std::string room = R"("radius": 1, "mesh": {"faces": [["a", "b", "c"], ["a", "c", "d"]],
    "vertices": {"a": [0, 0], "b": [8, 0], "c": [8, 6], "d": [0, 6]}})";
/// Four faces around a square hole.
const std::string frame =
    R"("mesh": {"faces": [[1, 2, 6, 5], [2, 3, 7, 6], [3, 4, 8, 7], [4, 1, 5, 8]]})";
const std::string roads = R"("start": "s", "goal": "t", "algorithm": "dijkstra",
    "edges": [["s", "a", 3], ["s", "b", 6], ["a", "b", 2], ["a", "t", 6], ["b", "t", 3]])";
const std::string before_each_stage = R"([{"node": "s", "updates": {"s": 0}},
    {"node": "a", "updates": {"a": 3, "b": 6}}, {"node": "b", "updates": {"b": 5, "t": 9}},
    {"node": "t", "updates": {"t": 8}}])";

TEST(Conventions, AreRightUnlessTheProblemFixesTheKeys) {
  for (const Case& one :
       std::vector<Case>{{"window-offset", room, "windows",
                          R"([{"edge": ["c", "a"], "from": 1.67, "to": 8.33}])", "as-distances"},
                         {"window-offset", room, "clear",
                          R"([{"edge": ["a", "c"], "from": "5/3", "to": "25/3"}])", "as-distances"},
                         {"dcel-link", frame, "euler",
                          R"({"vertices": 8, "edges": 12, "faces": 5})", "outer-face-counted"},
                         {"dcel-link", frame, "euler",
                          R"({"vertices": 8, "edges": 12, "faces": 6, "characteristic": 2})",
                          "outer-face-counted"},
                         {"astar-trace", roads, "trace", before_each_stage, "values-before-stage"},
                         {"astar-trace", roads, "parent",
                          R"({"s": "s", "a": "s", "b": "a", "t": "b"})", "start-own-parent"}}) {
    SCOPED_TRACE(one.sheet());
    const testing::Marked open = one.checker()(one.sheet())[one.part];
    EXPECT_EQ(open.verdict, "correct");
    EXPECT_THAT(open.feedback, HasSubstr("another convention"));
    const testing::Marked fixed = one.checker(true)(one.sheet())[one.part];
    EXPECT_LT(fixed.score, 1);
    EXPECT_EQ(fixed.mistake, one.id);
    EXPECT_NE(one.checker().blank(), one.checker(true).blank());
  }
}

TEST(Conventions, ThatEveryQuestionRulesOutAreNamed) {
  for (const Case& one : std::vector<Case>{
           {"quaternion", R"("quaternion": [1, 2, 3, 4])", "conjugate", "[-2, -3, -4, 1]",
            "scalar-last"},
           {"quaternion", R"("axis": [1, 0, 0], "angle": 60)", "quaternion", "[-0.5, 0, 0, -0.866]",
            "scalar-last"},
           {"astar-trace", roads, "path", R"(["t", "b", "a", "s"])", "path-reversed"},
           {"astar-trace", roads, "order", R"(["s", "a", "b"])", "goal-left-out"},
           {"window-offset", room, "windows",
            R"([{"edge": ["a", "c"], "from": "1/6", "to": "1/6"}])", "from-both-vertices"},
           {"grid-line", R"("n": 2, "line": {"slope": 0, "intercept": 0.5})", "squares",
            "[[1, 0], [0, 0]]", "listed-backwards"},
           {"dodge", R"("range": [0, 4], "missiles": [[0.5, 2]], "start": 0)", "path",
            "[[0, 0], [2, 0.5], [2, 5]]", "x-first"}}) {
    const testing::Marked marked = one.checker()(one.sheet())[one.part];
    EXPECT_LT(marked.score, 1) << one.sheet();
    EXPECT_EQ(marked.mistake, one.id) << one.sheet();
  }
}

TEST(Conventions, MustHoldThroughTheWholeAnswer) {
  for (const Case& one : std::vector<Case>{
           {"window-offset", room, "windows",
            R"([{"edge": ["a", "c"], "from": "1/6", "to": "25/3"}])"},
           {"dcel-link", frame, "euler",
            R"({"vertices": 8, "edges": 12, "faces": 4, "characteristic": 2})"},
           {"dcel-link", R"("mesh": {"faces": [[1, 2, 3], [1, 3, 4], [1, 4, 2], [2, 4, 3]]})",
            "euler", R"({"vertices": 4, "edges": 6, "faces": 5})"}}) {
    EXPECT_LT(one.checker()(one.sheet()).score(), 1) << one.sheet();
  }
}

TEST(Conventions, KeepPartialCreditAndFollowThrough) {
  const testing::Checker check(find_kind(catalog(), "astar-trace"),
                               "{" + roads + R"(, "ask": {"trace": 4, "cost": 1}})");
  const std::string slip = replace_all(before_each_stage, R"("t": 8)", R"("t": 7)");
  const testing::Checked report = check(R"({"answers": {"cost": 7, "trace": )" + slip + "}}");
  EXPECT_EQ(report["trace"].score, 3);
  EXPECT_EQ(report["cost"].verdict, "follow-through");

  const Case halves{"window-offset", room, "windows",
                    R"([{"edge": ["a", "c"], "from": 1.67, "to": 9}])"};
  EXPECT_THAT(halves.checker()(halves.sheet())["windows"].feedback, HasSubstr("25/3"));
  EXPECT_THAT(halves.checker()(halves.sheet(), Disclosure::hint).text(), Not(HasSubstr("25/3")));
}

}  // namespace
}  // namespace showwork
