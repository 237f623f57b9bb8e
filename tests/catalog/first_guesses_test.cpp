// Problem files as people write them before they read the manual.

#include <gmock/gmock.h>

#include "catalog/samples.hpp"
#include "support/checking.hpp"
#include "support/solving.hpp"

namespace showwork {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

const Kind& kind_named(std::string_view name) { return find_kind(catalog(), name); }

/// The lines of the refusal that say what is wrong.
std::vector<std::string> complaints(std::string_view kind, std::string_view json) {
  const std::string message = testing::refusal(kind_named(kind), json);
  std::vector<std::string> lines;
  for (const std::string_view line : split(message, '\n')) {
    if (line.starts_with("problem.json:")) lines.emplace_back(line);
  }
  return lines;
}

void expect_complaints(std::string_view kind, std::string_view json,
                       const std::vector<std::string>& wanted) {
  const std::vector<std::string> lines = complaints(kind, json);
  ASSERT_EQ(lines.size(), wanted.size()) << join(lines, "\n");
  for (std::size_t i = 0; i < lines.size(); ++i) EXPECT_THAT(lines[i], HasSubstr(wanted[i]));
}

TEST(FirstGuesses, AreMetWithTheKeyThatWasMeant) {
  expect_complaints(
      "astar-trace",
      R"({"vertices": ["s", "t"], "edges": [["s", "t", 1]], "startNode": "s", "target": "t", "algorithm": "ucs"})",
      {R"(mean "nodes"?)", R"(mean "start"?)", R"(mean "goal"?)", R"(mean "dijkstra"?)"});
  expect_complaints("simplify", R"({"polyline": [[0, 0], [1, 1]], "tolerance": 1})",
                    {R"(mean "points"?)", R"(mean "epsilon"?)"});
  expect_complaints("quaternion", R"({"quaternion": "1", "colour": 1})",
                    {"the keys here are axis, angle"});
  EXPECT_THAT(testing::error_of([] { kind_named("dijkstra"); }),
              HasSubstr(R"(mean "astar-trace"?)"));
}

TEST(FirstGuesses, AreToldWhereAKeyBelongs) {
  expect_complaints("fractal-dim", R"({"axiom": "F", "productions": {"F": "FF"}})",
                    {R"(it belongs inside "lsystem")", R"(mean "rules", inside "lsystem"?)"});
  expect_complaints("window-offset", R"({"mesh": {"faces": [["a", "b", "c"]], "radius": 1}})",
                    {R"(it belongs outside "mesh")"});
  expect_complaints("quaternion", R"({"data": {"axis": [0, 0, 1], "angle": 90}})",
                    {"put the keys that it holds in its place"});
  expect_complaints("astar-trace", R"({"edges": "roads.csv", "start": "s"})",
                    {R"(write "graph": {"file": "roads.csv"})"});
  expect_complaints("astar-trace", R"({"grid": [".."], "start": [0, 0]})",
                    {R"(mean {"rows": [...]}?)"});
}

TEST(FirstGuesses, HaveAllTheirErrorsReportedAndNoneThatOnlyFollows) {
  expect_complaints(
      "astar-trace",
      R"({"nodes": {"s": [0, 0]}, "edges": [], "start": "x", "goal": "y", "heuristic": "L2", "titel": "", "ask": ["pth"]})",
      {R"(mean "title"?)", R"(named "x")", R"(named "y")", R"(mean "path"?)"});
  expect_complaints("astar-trace",
                    R"({"nodes": ["s"], "edges": [["s", "p", 1], ["q", "s", 1]], "start": "s"})",
                    {R"(named "p")", R"(named "q")"});
  expect_complaints(
      "cobstacle",
      R"({"robot": [[0, 0]], "obstacles": [[[0, 0], [1, 1], [2, 2]]], "start": [0, 0]})",
      {"1 distinct vertex", "on one line", R"(needs a "goal")"});
}

TEST(FirstGuesses, MayNotHaveRadiansForDegrees) {
  expect_complaints("quaternion", R"({"axis": [0, 0, 1], "angle": "pi/2"})", {"write 90"});
  expect_complaints("skeleton", R"({"joints": [{"name": "a", "angle": "π"}]})", {"write 180"});
  expect_complaints("impact-time", R"({"gap": 1, "speed": 1, "angle": "30*pi/180"})",
                    {"in degrees"});
  expect_complaints("fractal-dim",
                    R"({"lsystem": {"axiom": "F", "rules": {"F": "F+F"}, "angle": "pi/3"}})",
                    {"write 60"});
  expect_complaints("quaternion", R"({"axis": [0, 0, 1], "angle": "0.5*180/pi"})", {});
}

TEST(FirstGuesses, AreToldWhenLetterCaseLeavesARuleUnused) {
  expect_complaints("fractal-dim",
                    R"({"lsystem": {"axiom": "F", "rules": {"f": "F+F--F+F"}, "angle": 60}})",
                    {R"(letter case matters and the strings have "F", not "f")"});
  expect_complaints(
      "fractal-dim",
      R"({"lsystem": {"axiom": "F", "rules": {"F": "F+F--F+F", "f": "ff"}, "angle": 60}})", {});
}

TEST(FirstGuesses, MayGiveAShapeAsItsCorners) {
  const testing::Solved solved(
      kind_named("cobstacle"),
      R"({"robot": [[0, 0], [1, 0], [0, 1]], "obstacles": [[[3, 3], [5, 3], [5, 5], [3, 5]]], "workspace": [[0, 0], [9, 0], [9, 9], [0, 9]]})");
  // A 3 by 3 square, less the triangle at one corner.
  EXPECT_EQ(solved["cobstacles"]["P1"]["area"], Value(Rational(17, 2)));
  EXPECT_EQ(testing::Solved(kind_named("separating-axis"),
                            R"({"a": [[0, 0], [1, 0], [0, 1]], "b": [[3, 3], [5, 3], [5, 5]]})")
                .shown("overlap"),
            "no");
}

TEST(FirstGuesses, MayHaveAFloorWithYUpAndRepeatedVertices) {
  const std::string floor = R"({"radius": 1, "mesh": {"faces": [[1, 3, 2], [4, 6, 5]], "vertices":
      {"1": [0, 2, 0], "2": [8, 2, 0], "3": [8, 2, 6], "4": [0, 2, 0], "5": [8, 2, 6], "6": [0, 2, 6]})";
  expect_complaints("window-offset", floor + "}}", {R"(add "weld": true)"});
  const testing::Solved welded(kind_named("window-offset"),
                               floor + R"(, "weld": true}, "edge": [2, 4]})");
  // The diagonal is 10 long, and meets the long sides at a sine of 3/5.
  EXPECT_EQ(welded.shown("windows"), "[edge=(1, 3), from=1/6, to=5/6]");
  EXPECT_THAT(welded.warnings(), ::testing::IsEmpty());
  EXPECT_THAT(welded.prose(), HasSubstr("(x, z)"));
}

TEST(FirstGuesses, KeepTheDirectionOfALevelSurfaceThatNeedsNoPlane) {
  const testing::Solved solved(kind_named("dcel-link"),
                               R"({"link": "a", "mesh": {"faces": [["a", "c", "b"]],
      "vertices": {"a": [0, 0, 0], "b": [1, 0, 0], "c": [0, 0, 1]}}})");
  EXPECT_EQ(solved.shown("link"), "(c, b)");
}

TEST(FirstGuesses, MayHaveSeveralGoals) {
  const Kind& kind = kind_named("astar-trace");
  const testing::Solved graph(
      kind, R"({"edges": [[0, 1, 5], [0, 3, 1], [3, 2, 1]], "start": 0, "goal": [1, 2]})");
  EXPECT_EQ(graph.shown("path"), "0 → 3 → 2");
  // The Manhattan distance to the nearer goal is exact here, so f never changes.
  const testing::Solved grid(
      kind,
      R"({"grid": {"rows": ["......"]}, "start": [3, 0], "goal": [[0, 0], [5, 0]], "heuristic": "L1"})");
  EXPECT_EQ(grid.shown("f"), "2, 2, 2");
  EXPECT_EQ(grid.shown("admissible"), "yes");
  expect_complaints(
      "astar-trace",
      R"({"edges": [["s", "t", 1], ["s", "u", 2]], "start": "s", "goal": ["t", "u"], "heuristic": {"s": 0, "t": 1, "u": 0}})",
      {"different h-values"});
}

TEST(FirstGuesses, MayHaveAnInfiniteEstimate) {
  const Kind& kind = kind_named("astar-trace");
  const std::string h =
      R"("start": "s", "goal": "t", "directed": true, "heuristic": {"s": 1, "a": "inf", "b": "∞", "t": 0}})";
  const testing::Solved dead_ends(
      kind, R"({"edges": [["s", "a", 1], ["a", "b", 1], ["s", "t", 9]], )" + h);
  EXPECT_EQ(dead_ends.shown("order"), "s, t");
  EXPECT_EQ(dead_ends.shown("consistent"), "yes");

  // The only path leads through such nodes. They tie, so the nearer one does not go first.
  const std::string through = R"({"edges": [["s", "a", 5], ["s", "b", 1], ["b", "t", 1]], )" + h;
  const testing::Solved solved(kind, through);
  EXPECT_EQ(solved.shown("order"), "s, a, b, t");
  EXPECT_EQ(solved.shown("f"), "1, ∞, ∞, 2");
  EXPECT_EQ(solved.shown("admissible"), "no");
  EXPECT_THAT(solved.text(), Not(HasSubstr("00000")));
  const testing::Checker check(kind, through);
  EXPECT_TRUE(check(solved.text()).has_full_marks()) << check(solved.text()).text();
  EXPECT_THAT(check("order: s, b, t\nf: 1, 5, 2").text(),
              AllOf(HasSubstr("∞"), Not(HasSubstr("00000"))));
}

TEST(FirstGuesses, MayHaveTheirGraphInAFile) {
  for (const char* file : {"roads.csv", "roads-matrix.csv", "roads.dot"}) {
    const std::string path = testing::source_path("problems/astar-trace/") + file;
    const testing::Solved solved(
        kind_named("astar-trace"),
        R"({"start": "Ash", "goal": "Elm", "graph": {"file": ")" + path + "\"}}");
    EXPECT_EQ(solved.shown("path"), "Ash → Cedar → Birch → Elm") << file;
    EXPECT_EQ(solved.shown("cost"), "15/2") << file;
  }
}

}  // namespace
}  // namespace showwork
