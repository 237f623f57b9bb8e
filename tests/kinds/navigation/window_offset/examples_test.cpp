#include <string>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "kinds/navigation/window_offset/kind.hpp"
#include "subject.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::window_offset {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using testing::Solved;

// 12 by 5, so its diagonal is 13 long.
constexpr std::string_view room = R"({"vertices": {"a": [0, 0], "b": [12, 0], "c": [12, 5],
  "d": [0, 5]}, "faces": [["a", "b", "c"], ["a", "c", "d"]]})";

// 8 by 8, with a vertex in the middle.
constexpr std::string_view square = R"({"vertices": {"a": [0, 0], "b": [8, 0], "c": [8, 8],
  "d": [0, 8], "m": [4, 4]},
  "faces": [["c", "d", "m"], ["d", "a", "m"], ["a", "b", "m"], ["b", "c", "m"]]})";

// The tip c hangs 5 above the floor.
constexpr std::string_view hall = R"({"vertices": {"a": [0, 0], "b": [24, 0], "c": [12, 5],
  "d": [0, 14], "f": [24, 14]}, "faces": [["a", "b", "c"], ["a", "c", "d"], ["b", "f", "c"]]})";

// The island abc leaves 3 below it and 4 above.
constexpr std::string_view island = R"({"vertices": {"a": [8, 3], "b": [16, 3], "c": [12, 6],
  "p": [0, 0], "q": [24, 0], "s": [24, 10], "u": [0, 10]},
  "faces": [["p", "q", "b"], ["p", "b", "a"], ["q", "s", "b"], ["b", "s", "c"], ["s", "u", "c"],
            ["u", "a", "c"], ["u", "p", "a"]]})";

// The tip c is 3 from the middle of ab, which is 40 long.
constexpr std::string_view spike = R"({"vertices": {"a": [0, 0], "b": [40, 0], "c": [20, 3],
  "d": [20, -15], "f": [0, 51], "g": [40, 51]},
  "faces": [["a", "b", "c"], ["a", "d", "b"], ["a", "c", "f"], ["b", "g", "c"]]})";

constexpr std::string_view two_pieces = R"({"vertices": {"a": [0, 0], "b": [9, 0], "c": [0, 9],
  "p": [10, 0], "q": [10, 9], "s": [1, 9]}, "faces": [["a", "b", "c"], ["p", "q", "s"]]})";

std::string problem(std::string_view mesh, std::string_view keys) {
  return fmt::format("{{\"mesh\": {},\n{}}}", mesh, keys);
}

Solved solved(std::string_view mesh, std::string_view keys) {
  return {kind(), problem(mesh, keys)};
}

std::string refusal(std::string_view mesh, std::string_view keys) {
  return testing::refusal(kind(), problem(mesh, keys));
}

TEST(Offsets, AreROverTheSineAndTheLargerCounts) {
  const Solved s = solved(room, R"("radius": 1)");
  EXPECT_EQ(s["offsets"][0]["by"]["b"].number(), Rational(13, 5));
  EXPECT_EQ(s["offsets"][0]["by"]["d"].number(), Rational(13, 12));
  EXPECT_EQ(s.shown("windows"), "[edge=(a, c), from=1/5, to=4/5]");
  EXPECT_EQ(s["clear"], s["windows"]);
  EXPECT_THAT(s.warnings(), IsEmpty());
  EXPECT_FALSE(s.has("spokes") || s.has("reachable"));
}

TEST(Offsets, AreZeroAtAVertexInsideTheMesh) {
  const Solved s = solved(square, R"("radius": 1)");
  EXPECT_EQ(s["offsets"].list().size(), 4);
  EXPECT_EQ(s["windows"][0]["from"].number(), Rational(1, 4));
  EXPECT_EQ(s["windows"][0]["to"].number(), 1);
  EXPECT_THAT(s.prose(), HasSubstr("No obstacle edge meets the vertex m"));
}

TEST(Windows, MayBeOnePoint) {
  EXPECT_EQ(solved(room, R"("radius": 2.5)").shown("clear"), "[edge=(a, c), from=1/2, to=1/2]");
  const Solved wider = solved(room, R"("radius": "2.5 + 1e-40")");
  EXPECT_THAT(wider["windows"].list(), IsEmpty());
  EXPECT_THAT(wider["clear"].list(), IsEmpty());
}

TEST(Windows, AreWholeEdgesForAPoint) {
  const Solved s = solved(room, R"("radius": 0, "start": [0, 0], "goal": [12, 0])");
  EXPECT_EQ(s.shown("clear"), "[edge=(a, c), from=0, to=1]");
  EXPECT_TRUE(s["truly_reachable"].truth());
  EXPECT_THAT(s.warnings(), IsEmpty());
}

TEST(Windows, StayExactForAnIrrationalRadius) {
  const Solved s = solved(room, R"x("radius": "1 + sqrt(2)")x");
  EXPECT_EQ(s["clear"][0]["from"].number(), (1 + sqrt(Number(2))) / 5);
  EXPECT_TRUE(s["clear"][0]["from"].number().is_exact());
  EXPECT_THAT(s.warnings(), IsEmpty());
}

TEST(Windows, AgreeWithoutDoubtForAnApproximateRadius) {
  const Solved s = solved(island, R"("radius": "pi/4", "start": [4, 5], "goal": [20, 5])");
  EXPECT_THAT(s.warnings(), IsEmpty());
}

TEST(Spokes, RunCounterclockwiseAndUseLabels) {
  const Solved s = solved(
      island, R"("radius": 1, "edge": "e", "edge_names": {"e": ["a", "b"], "e1": ["p", "a"]})");
  EXPECT_EQ(s.shown("previous"), "(c, a)");
  EXPECT_EQ(s.shown("next"), "(b, c)");
  EXPECT_EQ(s.shown("spokes"), "(a, u), e1.twin, (b, p), (b, q), (b, s)");
}

TEST(Spokes, MayBeNone) {
  const Solved s = solved(two_pieces, R"("radius": 1, "edge": ["b", "a"])");
  EXPECT_THAT(s["spokes"].list(), IsEmpty());
  EXPECT_THAT(s.prose(), HasSubstr("So L is empty"));
}

TEST(Clear, HasTwoStretchesBesideASpike) {
  // The disk of radius 5 about c covers 4 on either side of the middle.
  const Solved s = solved(spike, R"("radius": 5)");
  EXPECT_EQ(s["clear"][0]["to"].number(), Rational(16, 40));
  EXPECT_EQ(s["clear"][1]["from"].number(), Rational(24, 40));
  EXPECT_THAT(s.warnings(), ElementsAre("course-method-differs"));
  EXPECT_THAT(s.prose(), HasSubstr("the point (20, 0) is only 3 from the obstacle vertex c"));
}

TEST(Clear, IsNotCutByAnObstacleExactlyRAway) {
  EXPECT_THAT(solved(spike, R"("radius": 3)").warnings(), IsEmpty());
}

TEST(Route, IsEmptyWithinOneTriangleAndFromItsEdge) {
  for (const char* start : {"[8, 2]", "[6, 2.5]"}) {
    const Solved s =
        solved(room, fmt::format(R"("radius": 1, "start": {}, "goal": [9, 2])", start));
    EXPECT_THAT(s["route"].list(), IsEmpty());
    EXPECT_TRUE(s["reachable"].truth());
  }
}

TEST(Route, TakesTheAlphabeticallyFirstOfTheShortest) {
  EXPECT_EQ(solved(square, R"("radius": 1, "start": [4, 6], "goal": [4, 2])").shown("route"),
            "(c, m), (b, m)");
  EXPECT_EQ(solved(square, R"("radius": 1, "start": [4, 2], "goal": [4, 6])").shown("route"),
            "(a, m), (d, m)");
}

TEST(Route, NeedsBothEndsToFit) {
  for (const char* goal : {"[20, 2]", "[6, 0.99]", "[12, 0]"}) {
    const Solved s = solved(room, fmt::format(R"("radius": 1, "start": [8, 2], "goal": {})", goal));
    EXPECT_TRUE(s["route"].is_none());
    EXPECT_FALSE(s["reachable"].truth() || s["truly_reachable"].truth());
    EXPECT_THAT(s.prose(), HasSubstr("It does not fit at the goal"));
  }
}

TEST(Verdict, LetsTheDiskThroughAGapOfExactlyItsWidth) {
  const std::string trip = R"("start": [4, 6], "goal": [20, 6], "radius": )";
  EXPECT_TRUE(solved(hall, trip + "2.5")["truly_reachable"].truth());
  const Solved wider = solved(hall, trip + R"("2.5 + 1e-40")");
  EXPECT_TRUE(wider["reachable"].truth());
  EXPECT_FALSE(wider["truly_reachable"].truth());
  EXPECT_THAT(wider.warnings(), ElementsAre("course-method-differs"));
}

TEST(Verdict, NamesTheGapsOnBothSidesOfAnIsland) {
  const std::string trip = R"("start": [4, 5], "goal": [20, 5], "radius": )";
  EXPECT_TRUE(solved(island, trip + "2")["truly_reachable"].truth());
  const std::string prose = solved(island, trip + "2.25").prose();
  EXPECT_THAT(prose, HasSubstr("one of 2 gaps. The widest, between the obstacle vertex c and the "
                               "obstacle edge (u, s), is 4 wide: less than 2r = 4.5."));
  EXPECT_THAT(prose, HasSubstr("The largest disk that could reach it has radius 2."));
}

TEST(Verdict, IsNoBetweenSeparatePieces) {
  for (const char* radius : {"0", "1"}) {
    const Solved s =
        solved(two_pieces, fmt::format(R"("radius": {}, "start": [2, 2], "goal": [8, 7])", radius));
    EXPECT_FALSE(s["reachable"].truth() || s["truly_reachable"].truth());
    EXPECT_THAT(s.prose(), HasSubstr("separate pieces"));
    EXPECT_THAT(s.prose(), Not(HasSubstr("Warning")));
  }
}

TEST(Example, IsSolved) { EXPECT_TRUE(Solved(kind(), kind().example)["reachable"].truth()); }

TEST(Refusal, SaysHowToTurnTheEdgeAround) {
  EXPECT_EQ(refusal(room, R"("radius": 1, "edge": ["a", "b"])"),
            R"(problem.json:3:22: edge: ["a", "b"] has the obstacle on its right, and e must have )"
            R"(it on its left; write ["b", "a"]
"radius": 1, "edge": ["a", "b"]}
                     ^)");
}

TEST(Refusal, NamesTheCause) {
  EXPECT_THAT(refusal(room, R"("radius": 1, "edge": ["a", "c"])"), HasSubstr("two triangles"));
  EXPECT_THAT(refusal(room, R"("radius": 1, "start": [1, 1])"), HasSubstr(R"(add "goal")"));
  EXPECT_THAT(refusal(room, R"("radius": 1, "goal": [1, 1])"), HasSubstr(R"(add "start")"));
  EXPECT_THAT(refusal(room, R"x("radius": "1 - sqrt(2)")x"), HasSubstr("radius"));
  EXPECT_THAT(refusal(R"({"faces": [["a", "b", "c"]]})", R"("radius": 1)"),
              HasSubstr("needs a plane mesh"));
  EXPECT_THAT(refusal(R"({"vertices": {"a": [0, 0], "b": [1, 0], "c": [1, 1], "d": [0, 1]},
                          "faces": [["a", "b", "c", "d"]]})",
                      R"("radius": 1)"),
              HasSubstr(R"(mesh.faces[0]: the face ["a", "b", "c", "d"] has 4 corners)"));
}

}  // namespace
}  // namespace showwork::window_offset
