#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "core/base/work.hpp"
#include "kinds/motion/cobstacle/subject.hpp"
#include "support/solving.hpp"

namespace showwork::cobstacle {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::Solved;

constexpr std::string_view square = R"({"rectangle": [0, 0, 2, 2]})";

std::string problem(std::string_view robot, std::string_view keys) {
  return fmt::format(R"({{"robot": {}, {}}})", robot, keys);
}

Solved solved(std::string_view keys, std::string_view robot = square) {
  return {kind(), problem(robot, keys)};
}

std::string refused(std::string_view keys, std::string_view robot = square) {
  return testing::refusal(kind(), problem(robot, keys));
}

std::string refused_shape(std::string_view keys) {
  return refused(fmt::format(R"("obstacles": [{{{}}}])", keys));
}

TEST(Cobstacle, ReflectsInTheReferencePoint) {
  const Solved result = solved(R"("obstacles": [{"rectangle": [0, 0, 1, 1]}])",
                               R"({"vertices": [[5, 5], [7, 5], [5, 6]], "reference": [7, 5]})");
  EXPECT_EQ(result.shown("reflected"), "outer=(2, -1), (2, 0), (0, 0); holes=none; area=1");
  EXPECT_EQ(result.shown("cobstacles"),
            "P1=[outer=(2, -1), (3, -1), (3, 1), (0, 1), (0, 0); holes=none; area=5]");
  for (const char* absent : {"inside", "free_area", "collides", "reachable", "path", "length"}) {
    EXPECT_FALSE(result.has(absent));
  }
}

TEST(Cobstacle, ARobotWithAHoleCanSurroundAnObstacle) {
  const Solved result =
      solved(R"("obstacles": [{"rectangle": [0, 0, 1, 1]}], "queries": [[-2, -2], [0, 0]],
                "start": [-2, -2], "goal": [9, 9])",
             R"({"rectangle": [0, 0, 5, 5], "holes": [[[1, 1], [4, 1], [4, 4], [1, 4]]]})");
  EXPECT_EQ(result["cobstacles"]["P1"]["area"], Value(36 - 4));
  EXPECT_EQ(result.shown("collides"), "no, yes");
  EXPECT_THAT(result.prose(), HasSubstr("There is no path: C(P1) alone separates s from t."));
}

TEST(Cobstacle, ARobotThatFitsExactlyCanSlide) {
  const Solved result =
      solved(R"("workspace": {"rectangle": [0, 0, 9, 2]}, "start": [0, 0], "goal": [7, 0])");
  EXPECT_EQ(result.shown("inside"), "none");
  EXPECT_EQ(result.shown("free_area"), "0");
  EXPECT_EQ(result.shown("length"), "7");
  EXPECT_THAT(result.warnings(), ElementsAre("zero-clearance"));
}

TEST(Cobstacle, ARobotThatDoesNotFitIsBlockedEverywhere) {
  const Solved result =
      solved(R"("workspace": {"rectangle": [0, 0, 9, 1]}, "start": [0, 0], "goal": [70, 70])");
  EXPECT_THAT(result.warnings(), ElementsAre("start-blocked", "goal-blocked"));
  EXPECT_THAT(result.prose(), HasSubstr("the robot does not fit in the workspace"));
  EXPECT_TRUE(result["length"].is_none());
}

TEST(Cobstacle, RegionsThatTouchAtAPointAreTwoAndThePointIsASqueeze) {
  const Solved result = solved(R"("start": [1, 0], "goal": [3, 4], "workspace": {"vertices":
      [[0, 0], [4, 0], [4, 2], [6, 2], [6, 6], [2, 6], [2, 4], [0, 4]]})");
  EXPECT_EQ(result["inside"].list().size(), 2);
  EXPECT_EQ(result.shown("free_area"), "8");
  EXPECT_EQ(result.shown("path"), "(1, 0) → (3, 4)");
  EXPECT_THAT(result.prose(), HasSubstr("this path does so at (2, 2)"));
}

TEST(Cobstacle, TouchingAWallIsNoSqueeze) {
  EXPECT_THAT(solved(R"("workspace": {"rectangle": [0, 0, 9, 3]}, "start": [0, 0], "goal": [7, 0])")
                  .warnings(),
              IsEmpty());
}

TEST(Cobstacle, AShortCutThroughASlitIsNotForced) {
  const Solved result = solved(R"("start": [0, 2], "goal": [7, 2],
      "obstacles": [{"rectangle": [4, 0, 5, 2]}, {"rectangle": [4, 4, 5, 6]}])");
  EXPECT_EQ(result.shown("path"), "(0, 2) → (7, 2)");
  EXPECT_THAT(result.warnings(), IsEmpty());
}

TEST(Cobstacle, TheWorkingPointsOutALonePlacementThatTheOutlineHides) {
  const Solved result = solved(R"("queries": [[3, 3]], "obstacles":
      [{"rectangle": [0, 0, 9, 9], "holes": [[[3, 3], [5, 3], [5, 5], [3, 5]]]}])");
  EXPECT_EQ(result["cobstacles"]["P1"]["area"], Value(11 * 11));
  EXPECT_EQ(result.shown("collides"), "no");
  EXPECT_THAT(result.prose(), HasSubstr("(3, 3) is not strictly inside any of the sums"));
}

TEST(Cobstacle, TheStartMayBeTheGoal) {
  const Solved result =
      solved(R"("workspace": {"rectangle": [0, 0, 2, 2]}, "start": [0, 0], "goal": [0, 0])");
  EXPECT_EQ(result.shown("path"), "(0, 0)");
  EXPECT_EQ(result.shown("length"), "0");
  EXPECT_THAT(result.warnings(), IsEmpty());
}

TEST(Cobstacle, OfEqualPathsTheLowerIsTakenWithoutStraightCorners) {
  const Solved result = solved(R"("start": [-5, 0], "goal": [9, 0],
      "obstacles": [{"rectangle": [0, 0, 1, 2]}, {"rectangle": [4, 0, 6, 2]}])");
  EXPECT_EQ(result.shown("path"), "(-5, 0) → (-2, -2) → (6, -2) → (9, 0)");
}

TEST(Cobstacle, TheBarrierNamesOnlyWhatItNeeds) {
  const Solved result = solved(R"("workspace": {"rectangle": [0, 0, 20, 6]},
      "obstacles": [{"name": "low", "rectangle": [4, -1, 5, 2]}, {"rectangle": [12, 0, 13, 2]},
                    {"name": "high", "rectangle": [4, 3, 5, 9]}], "start": [0, 0], "goal": [17, 0])");
  EXPECT_THAT(result.prose(),
              HasSubstr("C(low), C(high) and C(outside) overlap in a closed chain"));
}

TEST(Cobstacle, AHundredObstaclesGetAShortWorking) {
  std::vector<std::string> blocks(100);
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    blocks[i] = fmt::format(R"({{"rectangle": [{0}, {1}, {0}.5, {1}.5]}})", i % 10 * 4, i / 10 * 4);
  }
  const Solved result = solved(
      fmt::format(R"("obstacles": [{}], "start": [-5, 0], "goal": [40, 0])", join(blocks, ", ")));
  EXPECT_EQ(result.shown("path"), "(-5, 0) → (-2, 1/2) → (73/2, 1/2) → (40, 0)");
  EXPECT_LT(split(result.text(), '\n').size(), 300);
}

TEST(CobstacleRefusal, PointsAtTheSideThatCrosses) {
  EXPECT_EQ(testing::refusal(kind(), R"({"obstacles": [], "robot": {"vertices":
[[0, 0], [2, 2], [2, 0], [0, 2]]}})"),
            "problem.json:2:18: robot.vertices[2]: the side from (2, 0) to (0, 2) crosses the side "
            "from (0, 0) to (2, 2); list the vertices in order, once around the boundary\n[[0, 0], "
            "[2, 2], [2, 0], [0, 2]]}}\n                 ^");
}

TEST(CobstacleRefusal, OutlinesThatEncloseNothing) {
  EXPECT_THAT(refused_shape(R"("name": "A")"),
              HasSubstr("obstacles[0]: this shape has no outline"));
  EXPECT_THAT(refused_shape(R"("vertices": [[0, 0], [1, 1], [0, 0]])"),
              HasSubstr("vertices: this has 2 distinct vertices; give at least 3"));
  EXPECT_THAT(refused_shape(R"("vertices": [[0, 0], [1, 1], [2, 2]])"), HasSubstr("on one line"));
  EXPECT_THAT(refused_shape(R"("rectangle": [0, 1, 4, 1])"),
              HasSubstr("rectangle[3]: this rectangle has no height"));
  EXPECT_THAT(refused_shape(R"("rectangle": [0, 0, 1, 1], "vertices": [])"), HasSubstr("not both"));
}

TEST(CobstacleRefusal, HolesOutOfPlace) {
  const auto with_holes = [](std::string_view holes) {
    return refused_shape(fmt::format(R"("rectangle": [0, 0, 9, 9], "holes": [{}])", holes));
  };
  EXPECT_EQ(with_holes("[[4, 0], [5, 2], [3, 2]]"), "");
  EXPECT_THAT(with_holes("[[4, -1], [5, 2], [3, 2]]"),
              HasSubstr("holes[0]: this hole is not inside"));
  EXPECT_THAT(with_holes("[[2, 2], [3, 2], [2, 3]], [[1, 1], [8, 1], [1, 8]]"),
              HasSubstr("holes[1]: this hole overlaps holes[0]"));
  EXPECT_THAT(with_holes("[[4, 0], [5, 2], [4, 9]]"), HasSubstr("cut this shape in two"));
  EXPECT_THAT(refused(R"("obstacles": [])", R"({"vertices": [[0, 0], [1, 0]], "holes": [[]]})"),
              HasSubstr("a segment cannot have a hole"));
}

TEST(CobstacleRefusal, NamesThatRepeat) {
  EXPECT_THAT(
      refused(
          R"("obstacles": [{"name": "P2", "rectangle": [0, 0, 1, 1]}, {"rectangle": [0, 0, 1, 1]}])"),
      HasSubstr(
          R"(obstacles[1]: this obstacle's default name "P2" is already used by obstacles[0])"));
}

TEST(CobstacleRefusal, KeysThatNeedOthers) {
  EXPECT_THAT(refused(R"("obstacles": [], "start": [0, 0])"), HasSubstr(R"(needs a "goal" too)"));
  EXPECT_THAT(refused(R"("queries": [])"), HasSubstr("the robot has nothing to avoid"));
}

TEST(CobstacleRefusal, ShapesThatAreTooLarge) {
  const auto saw = [](int teeth) {
    std::string vertices = fmt::format("[{}, 0], [0, 0]", 2 * teeth);
    for (int x = 0; x <= 2 * teeth; ++x) vertices += fmt::format(", [{}, {}]", x, 1 + x % 2);
    return fmt::format(R"({{"vertices": [{}]}})", vertices);
  };
  EXPECT_THAT(refused(R"("obstacles": [])", saw(499)), HasSubstr("1,001 vertices; the limit is"));

  // A query needs the sum of each of the 100 teeth of one saw with each tooth of the other.
  const Kind cobstacle = kind();
  const Problem saws = read_problem(
      {"problem.json",
       problem(saw(100), fmt::format(R"("obstacles": [{}], "queries": [[0, 0]])", saw(100)))},
      {&cobstacle, 1}, {.kind = &cobstacle});
  const WorkMeter meter(1'000'000);
  EXPECT_THROW(saws.instance->solve(nullptr), TooMuchWork);
}

}  // namespace
}  // namespace showwork::cobstacle
