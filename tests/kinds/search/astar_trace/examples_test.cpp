#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "kinds/search/astar_trace/kind.hpp"
#include "subject.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::astar_trace {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

testing::Solved solved(const std::string& members) { return {kind(), "{" + members + "}"}; }
std::string refusal(const std::string& members) {
  return testing::refusal(kind(), "{" + members + "}");
}

TEST(AstarTrace, BreaksATieByEachRule) {
  // After s, z has f = 3; after z, so have a (h = 2) and m (h = 1), and y, discovered first, too.
  const std::string graph = R"("start": "s", "directed": true,
      "edges": [["s", "y", 1], ["s", "z", 0], ["z", "a", 1], ["z", "m", 2]],
      "heuristic": {"s": 0, "z": 0, "a": 2, "m": 1, "y": 2}, "ties": )";
  EXPECT_EQ(solved(graph + R"("alphabetical")").shown("order"), "s, z, a, m, y");
  EXPECT_EQ(solved(graph + R"("any")").shown("order"), "s, z, a, m, y");
  EXPECT_EQ(solved(graph + R"("Lower-H")").shown("order"), "s, z, m, a, y");
  const auto first = solved(graph + R"("first-discovered")");
  EXPECT_EQ(first.shown("order"), "s, z, y, a, m");
  EXPECT_THAT(first.prose(), HasSubstr("y, a and m tie at f = 3; y was discovered first."));
}

TEST(AstarTrace, MeasuresByEachHeuristic) {
  const std::string graph = R"("nodes": {"s": [0, 0], "t": [3, -4]}, "edges": [["s", "t", 9]],
                               "start": "s", "goal": "t", "heuristic": )";
  const auto h = [&](const std::string& name) {
    return solved(graph + '"' + name + '"')["f"][0].number();
  };
  EXPECT_EQ(h("manhattan"), 7);
  EXPECT_EQ(h("euclidean"), 5);
  EXPECT_EQ(h("chebyshev"), 4);
  EXPECT_EQ(h("octile"), 1 + 3 * sqrt(Number(2)));
  EXPECT_EQ(h("zero"), 0);
}

TEST(AstarTrace, EstimatesThroughASequenceOfTeleports) {
  const auto result = solved(R"("start": "s", "goal": "t", "heuristic": "teleport-aware",
      "nodes": {"s": [0, 0], "p": [0, 1], "q": [50, 50], "u": [50, 52], "v": [96, 0], "t": [100, 0]},
      "edges": [["s", "t"], ["s", "p"], ["q", "u"], ["v", "t"]], "directed": true,
      "teleports": [["q", "p"], ["u", "v"]])");
  EXPECT_EQ(result.shown("f"), "7, 7, 7, 7, 7, 7");
  EXPECT_EQ(result.shown("path"), "s → p → q → u → v → t");
  EXPECT_THAT(result.warnings(), IsEmpty());
}

TEST(AstarTrace, TakesTheCheapestOfParallelEdgesOnce) {
  const auto result =
      solved(R"("edges": [["s", "t", 5], ["t", "s", 2], ["s", "s", 0]], "start": "s")");
  EXPECT_THAT(result.text(), HasSubstr("trace:\n  s: t=2\n  t: none\n"));
  EXPECT_FALSE(result.has("path"));
}

TEST(AstarTrace, JudgesTheHeuristicEvenUnderDijkstra) {
  const auto result = solved(R"("edges": [["s", "t", 1]], "heuristic": {"s": 3, "t": 2},
                                "start": "s", "goal": "t", "algorithm": "dijkstra")");
  EXPECT_THAT(result.warnings(), ElementsAre("inadmissible-heuristic"));
}

TEST(AstarTrace, ListsUpdatesWhenTheTableIsTooWide) {
  const auto result =
      solved(R"("grid": {"rows": ["......", "......", "......"]}, "start": "0,0", "goal": [1, 0])");
  EXPECT_THAT(result.text(), HasSubstr(" 1: (0,0) | 1    | d[(0,1)] = 1:2.41, d[(1,0)] = 1:1\n"));
}

TEST(AstarTrace, ReadsAMapFile) {
  const ScratchFolder folder;
  const std::string map =
      folder.write("a.map", "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n..T\r\n...\r\n");
  const auto result =
      solved(fmt::format(R"("grid": {{"file": "{}"}}, "start": [0, 0], "goal": [2, 1])", map));
  EXPECT_EQ(result.shown("path"), "(0,0) → (1,1) → (2,1)");
}

TEST(AstarTrace, RefusesReopeningThatExplodes) {
  // Martelli's graphs take 2^n stages.
  std::string edges;
  std::string h = R"("n0": 0, "n1": 0)";
  const std::int64_t n = 20;
  const auto two_to = [](std::int64_t k) { return std::int64_t{1} << k; };
  for (std::int64_t i = 2; i <= n; ++i) {
    h += fmt::format(R"(, "n{}": {})", i, two_to(i - 1) + 2 * i - 3);
    for (std::int64_t j = 1; j < i; ++j) {
      edges += fmt::format(R"(["n{}", "n{}", {}], )", i, j, two_to(i - 2) + i - two_to(j - 1) - j);
    }
  }
  const std::string json = fmt::format(
      R"({{"directed": true, "reopen": true, "start": "n20", "goal": "n0", "heuristic": {{{}}},
          "edges": [{}["n1", "n0", {}]]}})",
      h, edges, two_to(n));
  EXPECT_THAT(testing::error_of([&] { testing::Solved(kind(), json, Detail::answers_only); }),
              HasSubstr("more work than the limit"));
}

TEST(AstarTrace, ShowsWhereANameIsWrong) {
  EXPECT_EQ(
      refusal("\"nodes\": [\"a\", \"b\"], \"start\": \"a\", \"edges\": [\n    [\"a\", \"bb\", 4]]"),
      "problem.json:2:11: edges[0][1]: no node is named \"bb\" (did you mean \"b\"?)\n"
      "    [\"a\", \"bb\", 4]]}\n"
      "          ^");
}

TEST(AstarTrace, RefusesWhatItCannotTrace) {
  const std::string edge = R"("edges": [["s", "t", 1]], "start": "s", )";
  const std::string grid = R"("grid": {"rows": [".#"]}, )";
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("edges": [["s", "t"]], "start": "s")", "edges[0]: this edge has no weight"},
      {R"("start": "s")", R"(the key "edges" is missing)"},
      {R"("nodes": ["s"], "start": "s")", R"(the key "edges" is missing)"},
      {edge + R"("goal": "T")", R"(goal: no node is named "T" (did you mean "t"?))"},
      {edge + R"("nodes": ["s", "t", "s"])", R"(nodes[2]: "s" is listed twice)"},
      {edge + R"("heuristic": {"s": 1})", R"("t" has no h-value)"},
      {edge + R"("heuristic": {"s": 1, "t": 0, "u": 0})", R"(no node is named "u")"},
      {edge + R"("heuristic": "octile", "goal": "t")", "needs coordinates"},
      {edge + R"("heuristic": "octile", "nodes": {"s": [0, 0], "t": [1, 1]})", R"(add "goal")"},
      {edge + R"("compare": true)", R"(add "goal")"},
      {edge + R"("ask": ["cots"])", R"(did you mean "cost"?)"},
      {edge + R"("format": 2)", "a later release is needed"},
      {edge + grid + R"("goal": "t")", R"(cannot be used with "grid")"},
      {grid + R"("start": [1, 0])", "is blocked"},
      {grid + R"("start": [0, 1])", "outside the grid"},
      {R"("grid": {"rows": ["..", "."]}, "start": [0, 0])", "grid.rows[1]: this row has 1 cell"},
      {R"("grid": {"rows": ["."], "moves": 6}, "start": [0, 0])", "expected 4 or 8, not 6"},
      {R"("grid": {"file": "absent.map"}, "start": [0, 0])", "grid.file: cannot read absent.map"},
  };
  for (const auto& [members, message] : cases) EXPECT_THAT(refusal(members), HasSubstr(message));
}

}  // namespace
}  // namespace showwork::astar_trace
