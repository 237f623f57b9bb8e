#include <gmock/gmock.h>

#include "kinds/search/graph_facts/kind.hpp"
#include "subject.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"

namespace showwork::graph_facts {
namespace {

using testing::Checker;
using ::testing::HasSubstr;

/// If directed, its paths are sabct (8), sbct (10), sat (11) and sbcat (21), and its cycle is abc.
Checker asking(const std::string& parts, bool directed = true) {
  return {kind(), R"({"edges": [["s", "a", 2], ["s", "b", 7], ["a", "b", 3], ["b", "c", 1],
                                ["c", "a", 4], ["a", "t", 9], ["c", "t", 2]],
                      "start": "s", "goal": "t", "ask": [)" +
                      parts + "], \"directed\": " + (directed ? "true}" : "false}")};
}

void expect_right(const Checker& check, std::initializer_list<const char*> sheets) {
  for (const char* sheet : sheets) {
    EXPECT_TRUE(check(sheet).has_full_marks()) << sheet << '\n' << check(sheet).text();
  }
}

TEST(GraphFactsMarking, ReadsPathsAsStudentsWriteThem) {
  expect_right(
      asking(R"("paths")"),
      {"paths:\ns -> a -> t: 11\ns -> b -> c -> t: 10\ns->a->b->c->t: 8\ns->b->c->a->t: 21",
       "paths: sat (11); sbct (10); sabct (8); sbcat (21)",
       "paths: sat (11), sbct (10), sabct (8), sbcat (21)",
       "paths: sat = 11, sbct = 10, sabct = 8, sbcat = 21",
       "paths: s, a, t: 11, s, b, c, t: 10, s, a, b, c, t: 8, s, b, c, a, t: 21",
       "paths:\n1. s-a-t = 2 + 9 = 11\n2. s-b-c-t = 10\n3. s-a-b-c-t = 8\n4. s-b-c-a-t = 21",
       "paths:\n{sa, at} cost 11\n{sb, bc, ct} cost 10\n{sa, ab, bc, ct} 8\n{sb, bc, ca, at} 21",
       "paths:\ns, a, t, 11\ns, b, c, t, 10\ns, a, b, c, t, 8\ns, b, c, a, t, 21"});
}

TEST(GraphFactsMarking, ReadsAPathThatIsWrappedAsALongOneOfTheKeysIs) {
  expect_right(asking(R"("paths")"),
               {"paths:\n  s → a →\n      t: 11\n  s → b → c → t:\n      10\n"
                "  s → a → b → c → t: 5 +\n      3\n  s →\n      b → c →\n      a → t: 21"});
}

TEST(GraphFactsMarking, LetsItsCostFollowTheShortestPath) {
  const Checker check = asking(R"("shortest")");
  expect_right(check, {"shortest: s -> a -> b -> c -> t (8)", "shortest: sabct, cost 8"});
  EXPECT_EQ(check("shortest: sat (8)")["shortest"].verdict, "incorrect");
  EXPECT_EQ(check("shortest: s, a, b, c, t, 8")["shortest"].verdict, "unreadable");
}

TEST(GraphFactsMarking, GivesHalfOfAPathsShareForItsCost) {
  const Checker check = asking(R"("paths")");
  EXPECT_EQ(check("paths: sat 12; sbct 10; sabct 8; sbcat 21").score(), Rational(7, 8));
  EXPECT_EQ(check("paths: sbct 10; sabct 8").score(), Rational(1, 2));
  EXPECT_EQ(check("paths: none").score(), 0);
}

TEST(GraphFactsMarking, AcceptsAnyCycleAndSaysWhyAnotherListIsNone) {
  expect_right(asking(R"("cycle")"), {"cycle: b, c, a", "cycle: c -> a -> b -> c",
                                      "cycle: {ab, bc, ca}", "cycle: {ab, ca, bc}"});
  EXPECT_EQ(asking(R"("cycle")")("cycle: {ab, ac, bc}").score(), 0);
  EXPECT_EQ(asking(R"("cycle")")("cycle: a, b, c, a, b, c").score(), 0);
  const Checker both_ways = asking(R"("cycle")", false);
  expect_right(both_ways, {"cycle: s b c t a", "cycle: t, c, a", "cycle: {ab, sb, sa}",
                           "cycle: {sa, bc, sb, ca}"});
  EXPECT_THAT(both_ways("cycle: a, b, a")["cycle"].feedback, HasSubstr("by the same edge"));
  EXPECT_THAT(both_ways("cycle: s, a, c")["cycle"].feedback, HasSubstr("from c to s"));
  EXPECT_EQ(both_ways("cycle: none").score(), 0);
}

TEST(GraphFactsMarking, LetsOnlyAnUndirectedEdgeBeTurned) {
  expect_right(asking(R"("cheapest")"), {"cheapest: (b, c)", "cheapest: bc", "cheapest: b -> c"});
  expect_right(asking(R"("cheapest")", false), {"cheapest: c-b"});
  EXPECT_EQ(asking(R"("cheapest")")("cheapest: cb").score(), 0);
}

TEST(GraphFactsMarking, TakesNoEdgeOnALineOfItsOwnForARemark) {
  expect_right({kind(), R"({"edges": [["hay barn", "bat cave"], ["bat cave", "old attic"]],
                            "ask": ["edges"]})"},
               {"edges: (hay barn, bat cave),\n    (bat cave, old attic)\n(both cost the same)"});
}

TEST(GraphFactsMarking, ReadsVerdictsInWords) {
  const Checker check = asking(R"("connected", "cyclic", "tree")");
  expect_right(check,
               {"connected: Connected\ncyclic: cyclic\ntree: not a tree",
                "connected: The graph is connected.\ncyclic: it is cyclic\ntree: it's not a tree"});
  EXPECT_EQ(check("cyclic: acyclic")["cyclic"].verdict, "incorrect");
}

TEST(GraphFactsMarking, AcceptsTheCoursesVerdictOnlyWhereItDiffers) {
  expect_right({kind(), R"({"edges": [["a", "b"], ["c", "d"]], "ask": ["connected"]})"},
               {"connected: yes", "connected: no"});
  EXPECT_EQ(asking(R"("connected")")("connected: no").score(), 0);
}

TEST(GraphFactsMarking, FollowsTheCountAndTheShortestFromTheStudentsPaths) {
  const Checker check = asking(R"("paths", "path_count", "shortest")");
  const auto checked = check("paths: sat 11; sbct 10; sbcat 21\npath_count: 3\nshortest: sbct");
  EXPECT_EQ(checked["path_count"].verdict, "follow-through");
  EXPECT_EQ(checked["shortest"].verdict, "follow-through");
  EXPECT_EQ(check("paths: sat 11\npath_count: 1")["path_count"].verdict, "incorrect");
}

TEST(GraphFactsMarking, FollowsTheShortestToAnyOfTheStudentsPathsThatTie) {
  const Checker check(kind(), R"({"start": "s", "goal": "t", "ask": ["paths", "shortest"],
      "edges": [["s", "a"], ["s", "b"], ["s", "c"], ["s", "d"], ["s", "e"],
                ["a", "t"], ["b", "t"], ["c", "t"], ["d", "t"], ["e", "t", 2]]})");
  const auto verdict = [&](const std::string& cost) {
    return check("paths: sat 2; sbt 2; sct 2; sdt 2; set " + cost + "\nshortest: set")["shortest"]
        .verdict;
  };
  EXPECT_EQ(verdict("2"), "follow-through");
  EXPECT_EQ(verdict("4"), "incorrect");
}

TEST(GraphFactsMarking, NamesEachMistake) {
  EXPECT_EQ(asking(R"("shortest")")("shortest: sat")["shortest"].mistake, "fewest-edges");
  EXPECT_EQ(asking(R"("connected")")("connected: no")["connected"].mistake, "connected-as-strong");
  // Also sact, sbat and sbact.
  EXPECT_EQ(asking(R"("path_count")")("path_count: 7")["path_count"].mistake, "ignored-directions");
  const Checker fork(kind(), R"({"edges": [["a", "c"], ["b", "c"]], "directed": true})");
  EXPECT_EQ(fork("tree: yes")["tree"].mistake, "acyclic-as-tree");
  const Checker edge(kind(), R"({"edges": [["a", "b"]]})");
  EXPECT_EQ(edge("cyclic: yes")["cyclic"].mistake, "there-and-back");
}

}  // namespace
}  // namespace showwork::graph_facts
