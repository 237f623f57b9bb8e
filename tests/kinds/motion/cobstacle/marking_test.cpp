#include <cmath>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "kinds/motion/cobstacle/subject.hpp"
#include "math/geometry/polygon.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"

namespace showwork::cobstacle {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using ::testing::Not;

/// `pattern` for each corner, with its coordinates exact or to two places.
std::string spelled(const Ring& ring, const char* pattern = "({}, {})", const char* between = ", ",
                    bool rounded = false) {
  const auto number = [&](const Rational& value) {
    return rounded ? fmt::format("{:.2f}", value.to_double()) : value.to_string();
  };
  std::string text;
  for (const Point& corner : ring) {
    text += text.empty() ? "" : between;
    text += fmt::format(fmt::runtime(pattern), number(corner.x), number(corner.y));
  }
  return text;
}

std::string json(const Ring& ring) { return "[" + spelled(ring, R"(["{}", "{}"])") + "]"; }

Ring random_convex(Random& random, int low, int high, int denominator = 1) {
  for (;;) {
    Ring points;
    for (int i = 0; i < 7; ++i) {
      points.push_back(Point{random.between(low, high), random.between(low, high)} / denominator);
    }
    if (Ring hull = convex_hull(points); hull.size() > 3) return hull;
  }
}

Ring negated(Ring ring) {
  for (Point& corner : ring) corner = -corner;
  return ring;
}

Ring hull_of_sums(const Ring& a, const Ring& b) {
  Ring sums;
  for (const Point& p : a) {
    for (const Point& q : b) sums.push_back(p + q);
  }
  return convex_hull(sums);
}

/// From any corner, either way round, perhaps closed, and with points to spare.
Ring rewritten(const Ring& ring, Random& random) {
  Ring points;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    points.push_back(ring[i]);
    for (const int sevenths : {2, 5}) {
      if (random.one_in(3)) points.push_back(side(ring, i).at(Rational(sevenths, 7)));
    }
  }
  std::ranges::rotate(points, points.begin() + random.between(0, 3));
  if (random.one_in(2)) std::ranges::reverse(points);
  if (random.one_in(2)) points.push_back(points.front());
  return points;
}

Checker convex_pair(const Ring& robot, const Ring& obstacle, std::string_view ask) {
  return {kind(), fmt::format(R"({{"robot": {{"vertices": {}}}, "ask": {},
                                   "obstacles": [{{"name": "B", "vertices": {}}}]}})",
                              json(robot), ask, json(obstacle))};
}

/// C(B) is (4, -2), (6, -2), (6, 2), (2, 2), (2, -1).
Checker block(std::string_view keys) {
  return {kind(), fmt::format(R"({{"robot": {{"vertices": [[0, 0], [2, 0], [0, 1]]}},
                                   "obstacles": [{{"name": "B", "rectangle": [4, -1, 6, 2]}}], {}}})",
                              keys)};
}

/// C(B) is the square from (2, -2) to (6, 2), and it is as short a way round either side.
Checker two_ways(std::string_view ask) {
  return {kind(), fmt::format(R"({{"robot": {{"rectangle": [0, 0, 1, 1]}}, "ask": {},
                                   "obstacles": [{{"name": "B", "rectangle": [3, -1, 6, 2]}}],
                                   "start": [0, 0], "goal": [8, 0]}})",
                              ask)};
}

TEST(CobstacleMarking, TakesAPolygonInAnyFormAndChargesForAWrongCorner) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Ring robot = random_convex(random, 0, 9, 3);
    const Ring obstacle = random_convex(random, 20, 40, 3);
    const Checker check = convex_pair(robot, obstacle, R"(["cobstacles"])");
    Ring sum = hull_of_sums(obstacle, negated(robot));
    for (const std::string& sheet :
         {"cobstacles:\n B: " + spelled(rewritten(sum, random)),
          "C-obstacle: " + spelled(rewritten(sum, random), "({},{})", " ", true),
          "cobstacles:\n" + spelled(rewritten(sum, random), "({}, {})", "\n", true),
          "cobstacles:\nC(B) = " + spelled(rewritten(sum, random), "[{}, {}]", " -> "),
          R"({"answers": {"cobstacles": {"B": {"outer": )" + json(rewritten(sum, random)) + "}}}}",
          R"({"answers": {"cobstacles": )" + json(rewritten(sum, random)) + "}}"}) {
      EXPECT_TRUE(check(sheet).has_full_marks()) << sheet << '\n' << check(sheet).text();
    }
    sum[random.below(sum.size())].x += Rational(1, 10);
    EXPECT_EQ(check("cobstacles: " + spelled(sum)).score(), 1 - Rational(1) / sum.size());
  }
}

TEST(CobstacleMarking, ChargesOnceForASlipInTheReflectedRobot) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    const Ring robot = random_convex(random, 0, 6);
    const Ring obstacle = random_convex(random, 10, 20);
    Ring own = negated(robot);
    // The leftmost corner goes further left, and the ring may only stay convex.
    std::ranges::min_element(own)->x -= 1;
    if (convex_hull(own).size() < own.size()) continue;
    const auto marked = convex_pair(robot, obstacle, R"({"reflected": 1, "cobstacles": 5})")(
        "reflected: " + spelled(own) + "\ncobstacles: " + spelled(hull_of_sums(obstacle, own)));
    EXPECT_EQ(marked["cobstacles"].verdict, "follow-through") << marked.text();
    EXPECT_EQ(marked.score(), 6 - Rational(1) / own.size()) << marked.text();
  }
}

TEST(CobstacleMarking, FollowsARobotThatWasNotReflected) {
  const auto marked = block(R"("workspace": {"rectangle": [0, -1, 10, 5]},
                               "ask": ["reflected", "cobstacles", "inside", "free_area"])")(
      "reflected: (0,0), (2,0), (0,1)\n"
      "cobstacles: (4,-1), (8,-1), (8,2), (6,3), (4,3)\n"
      "inside: (2,0), (10,0), (10,5), (2,5)\n"
      "free_area: 29");
  EXPECT_EQ(marked["reflected"].mistake, "robot-not-reflected");
  for (const char* part : {"cobstacles", "inside", "free_area"}) {
    EXPECT_EQ(marked[part].verdict, "follow-through") << marked.text();
  }
}

TEST(CobstacleMarking, FollowsNoTrivialRobot) {
  const Checker check = block(R"("ask": ["reflected", "cobstacles"])");
  const std::string itself = "\ncobstacles: (4,-1), (6,-1), (6,2), (4,2)";
  const Rational alone = check(itself)["cobstacles"].score;
  for (const char* robot : {"(0,0)", "none", "(0,0), (-0.001,0), (0,-0.001)"}) {
    EXPECT_EQ(check("reflected: " + (robot + itself))["cobstacles"].score, alone) << robot;
  }
  EXPECT_NE(check("reflected: (0,0), (-2,0)\n"
                  "cobstacles: (2,-1), (6,-1), (6,2), (2,2)")["cobstacles"]
                .verdict,
            "follow-through");
}

TEST(CobstacleMarking, LetsRoundingBeCarriedOn) {
  const Checker check(kind(), R"({"robot": {"rectangle": ["-2/3", 0, 0, 1]},
      "obstacles": [{"rectangle": [0, 0, "2/3", 1]}], "ask": ["reflected", "cobstacles"]})");
  const std::string sum = "cobstacles: (0,-1), (1.3367,-1), (1.3367,1), (0,1)";
  EXPECT_TRUE(check("reflected: (0,0), (0,-1), (0.67,-1), (0.67,0)\n" + sum).has_full_marks());
  EXPECT_EQ(check(sum)["cobstacles"].score, Rational(1, 2));
}

TEST(CobstacleMarking, TakesHolesAndRegionsInAnyOrder) {
  const Checker holes(kind(), R"({"robot": {"rectangle": [0, 0, 1, 1]}, "obstacles": [
      {"rectangle": [0, 0, 9, 5], "holes": [[[1,1],[4,1],[4,4],[1,4]], [[5,1],[8,1],[8,4],[5,4]]]}]})");
  const std::string outer = "cobstacles: (-1,-1), (9,-1), (9,5), (-1,5)";
  const std::string both = outer + "; holes=[(7,3),(7,1),(5,1),(5,3)], [(1,1),(3,1),(3,3),(1,3)]";
  EXPECT_EQ(holes(both).score(), 6);
  EXPECT_EQ(holes(both + "; area=52").score(), 6);
  EXPECT_EQ(holes(both + "; area=53").score(), 6 * Rational(11, 12));
  EXPECT_EQ(holes(outer + "; holes=[(7,3),(7,1),(5,1),(5,3)]").score(), 6 * Rational(8, 12));
  EXPECT_EQ(holes(outer)["cobstacles"].mistake, "convex-hull");

  const Checker rooms(kind(), R"({"robot": {"rectangle": [0, 0, 2, 2]}, "workspace":
      {"vertices": [[0,0],[9,0],[9,4],[5,4],[5,1],[4,1],[4,4],[0,4]]}})");
  const std::string right_room = "inside:\n(5,0), (5,2), (7,2), (7,0)\n";
  EXPECT_EQ(rooms(right_room + "(0,0), (2,0), (2,2), (0,2)").score(), 2);
  EXPECT_EQ(rooms(right_room).score(), 1);
  EXPECT_EQ(rooms(right_room + "(0,0), (2,0), (2,2), (0,2)\n(3,0), (4,0), (4,1)").score(), 1);
  EXPECT_EQ(rooms("inside: none").score(), 0);
}

TEST(CobstacleMarking, ReadsPolygonsHoweverTheyAreLaidOut) {
  const Checker check(kind(), R"({"robot": {"rectangle": [0, 0, 1, 1]},
      "obstacles": [{"rectangle": [2, 2, 3, 3]}, {"rectangle": [6, 2, 7, 3]}],
      "workspace": {"rectangle": [0, 0, 10, 6]}})");
  EXPECT_EQ(check("cobstacles:\nP1\n(1,1) (3,1) (3,3) (1,3)\nP2\n(5,1) (7,1)\n(7,3) (5,3)").score(),
            6);
  for (const char* inside :
       {"(0,0), (9,5)", "(0,0) (9,0)\n(9,5) (0,5)", "(0,0)\n(9,0)\n(9,5)\n(0,5)"}) {
    EXPECT_EQ(check(std::string("inside:\n") + inside).score(), 2) << inside;
  }
  EXPECT_EQ(check("inside: (0,0), (9,0)").score(), 1);
}

TEST(CobstacleMarking, WantsSparePointsInTheirPlace) {
  const Checker check = block(R"("ask": ["cobstacles"])");
  EXPECT_EQ(check("(4,-2), (6,-2), (6,0), (6,2), (2,2), (2,-1)").score(), 1);
  EXPECT_EQ(check("(4,-2), (6,-2), (6,2), (2,2), (6,0), (2,-1)").score(), Rational(4, 5));
  EXPECT_EQ(check("(4,-2), (6,-2), (6.02,0), (6,2), (2,2), (2,-1)").score(), Rational(4, 5));
  EXPECT_EQ(check("(4,-2), (6,2), (6,-2), (2,2), (2,-1)").score(), Rational(4, 5));
}

TEST(CobstacleMarking, GivesLittleForListingEverySum) {
  Ring sums;
  for (const Point& p : rectangle({4, -1}, {6, 2})) {
    for (const Point& q : Ring{{0, 0}, {-2, 0}, {0, -1}}) sums.push_back(p + q);
  }
  EXPECT_EQ(block(R"("ask": ["cobstacles"])")(spelled(sums)).score(), 0);
}

TEST(CobstacleMarking, NamesEachMistake) {
  const Checker check = block(R"("ask": ["cobstacles"])");
  const auto named = [&](const char* sheet) { return check(sheet)["cobstacles"].mistake; };
  EXPECT_EQ(named("(4,-1), (8,-1), (8,2), (6,3), (4,3)"), "robot-not-reflected");
  EXPECT_EQ(named("(-4,2), (-6,2), (-6,-2), (-2,-2), (-2,1)"), "obstacle-reflected");
  EXPECT_EQ(named("(6,-2), (8,-2), (8,2), (4,2), (4,-1)"), "wrong-reference-point");
  EXPECT_EQ(named("(4,-2), (6,-2), (6,2), (2,2), (2,0)"), "");

  const Checker offset(kind(), R"({"robot": {"rectangle": [5, 5, 7, 7], "reference": [6, 6]},
      "obstacles": [{"vertices": [[0,0],[6,0],[6,2],[2,2],[2,6],[0,6]]}]})");
  EXPECT_EQ(offset("(-7,-7), (1,-7), (1,-3), (-3,-3), (-3,1), (-7,1)")["cobstacles"].mistake,
            "wrong-reference-point");
  const auto hull = offset("(-1,-1), (7,-1), (7,3), (3,7), (-1,7)")["cobstacles"];
  EXPECT_EQ(hull.mistake, "convex-hull");
  EXPECT_EQ(hull.score, 3);
  // This robot is its own reflection.
  const auto right = offset("(-1,-1), (7,-1), (7,3), (3,3), (3,7), (-1,7)")["cobstacles"];
  EXPECT_EQ(right.verdict, "correct");
  EXPECT_EQ(right.mistake, "");
}

TEST(CobstacleMarking, TakesAnyShortestPath) {
  const Checker check = two_ways(R"(["path"])");
  for (const char* path :
       {"(0,0) -> (2,-2) -> (6,-2) -> (8,0)", "(0,0), (2,2), (6,2), (8,0)",
        "(0,0) (0.33,0.33) (2,2) (4,2) (6,2) (6.67,1.33) (8,0)", "(8,0), (6,2), (2,2), (0,0)",
        "s -> (2,2) -> (6,2) -> t", "start, (2,2), (6,2), goal"}) {
    EXPECT_EQ(check(path).score(), 1) << check(path).text();
  }
  EXPECT_EQ(check("(0,0), (0,3), (8,3), (8,0)").score(), Rational(1, 2));
  EXPECT_EQ(check("(0,0), (2,2), (5,2), (8,0)").score(), Rational(1, 3));
  EXPECT_EQ(check("(0,0), (2,-2), (5,-2), (8,0)").score(), Rational(1, 3));
  for (const char* path : {"(0,0), (8,0)", "(0,0)", "no path"}) EXPECT_EQ(check(path).score(), 0);
  EXPECT_THAT(check("(0,0), (8,0)")["path"].feedback, HasSubstr("the robot overlaps B"));
}

TEST(CobstacleMarking, TakesAPathWhoseRoundedCornersCutInside) {
  const Checker check(kind(), R"({"robot": {"rectangle": [0, 0, 1, 1]}, "ask": ["path", "length"],
      "obstacles": [{"rectangle": [3, "-1/3", 6, "4/3"]}], "start": [0, 0], "goal": [8, 0]})");
  for (const char* y : {"1.33", "-1.33"}) {
    const std::string path = fmt::format("path: (0,0), (2,{0}), (6,{0}), (8,0)\nlength: ", y);
    EXPECT_TRUE(check(path + "8.807").has_full_marks());
    EXPECT_TRUE(check(path + fmt::format("{:.4f}", 4 + 2 * std::hypot(2, 1.33))).has_full_marks());
    EXPECT_EQ(check(path + "8.9").score(), 1);
  }
}

TEST(CobstacleMarking, FollowsTheLengthOfALegalPathOnly) {
  const Checker check = two_ways(R"(["path", "length"])");
  EXPECT_EQ(check("path: (0,0), (0,3), (8,3), (8,0)\nlength: 14")["length"].verdict,
            "follow-through");
  EXPECT_EQ(check("path: (0,0), (8,0)\nlength: 8").score(), 0);
  EXPECT_EQ(check("path: no path\nlength: no path").score(), 0);
}

TEST(CobstacleMarking, WantsTheLeastLengthEvenWhereAnyPathIsRight) {
  const Checker check(kind(), R"({"robot": {"rectangle": [0, 0, 1, 1]}, "ask": ["path", "length"],
      "obstacles": [{"rectangle": [3, "-1/3", 6, "4/3"]}], "start": [0, 0], "goal": [8, 0],
      "any_path": true})");
  const std::string detour = "path: (0,0), (0,3), (8,3), (8,0)\nlength: ";
  EXPECT_EQ(check(detour + "14")["path"].verdict, "correct");
  EXPECT_EQ(check(detour + "14")["length"].verdict, "incorrect");
  EXPECT_TRUE(check(detour + "4 + 4*sqrt(13)/3").has_full_marks());
  EXPECT_TRUE(check("path: (0,0), (2,1.33), (6,1.33), (8,0)\nlength: 8.8037").has_full_marks());
}

TEST(CobstacleMarking, FollowsAPathRoundTheirOwnObstacle) {
  const Checker check = two_ways(R"(["cobstacles", "reachable", "path", "length"])");
  for (const char* y : {"2", "-2"}) {
    const auto marked =
        check(fmt::format("cobstacles: (2,-2), (7,-2), (7,2), (2,2)\nreachable: yes\n"
                          "path: (0,0), (2,{0}), (7,{0}), (8,0)\nlength: 5 + sqrt(8) + sqrt(5)",
                          y));
    EXPECT_EQ(marked.score(), Rational(7, 2)) << marked.text();
  }
  // One corner pulled over the start does not buy the rest.
  EXPECT_EQ(check("cobstacles: (2,-2), (6,-2), (6,2), (-3,1)\nreachable: no\npath: no path\n"
                  "length: inf")
                .score(),
            Rational(3, 4));
}

TEST(CobstacleMarking, FollowsQueriesFromTheirOwnObstacle) {
  const auto marked = block(R"("queries": [[3, 0], [7, 0]], "ask": ["cobstacles", "collides"])")(
      "cobstacles: (4,-1), (8,-1), (8,2), (6,3), (4,3)\ncollides: no, yes");
  EXPECT_EQ(marked["collides"].verdict, "follow-through");
}

TEST(CobstacleMarking, FollowsNoMissedSlitFromOutlines) {
  // The corridor between the two rooms is just as high as the robot.
  const Checker check(kind(), R"({"robot": {"rectangle": [0, 0, 2, 2]},
      "workspace": {"vertices": [[0,0],[12,0],[12,4],[8,4],[8,2],[4,2],[4,4],[0,4]]},
      "start": [0, 2], "goal": [10, 2], "queries": [[5, 0]],
      "ask": ["inside", "collides", "reachable", "path", "length"]})");
  for (const char* right_room : {"(8,0), (10,0), (10,2), (8,2)", "(8,0), (10,0), (10,3), (8,2)"}) {
    const auto marked =
        check(fmt::format("inside:\n(0,0), (2,0), (2,2), (0,2)\n{}\ncollides: yes\n"
                          "reachable: no\npath: no path\nlength: no path",
                          right_room));
    EXPECT_GT(marked["inside"].score, 0);
    EXPECT_EQ(marked.score(), marked["inside"].score) << marked.text();
  }
}

TEST(CobstacleMarking, LetsNoRoundingCloseAnExactFit) {
  const Checker check(kind(), R"({"robot": {"rectangle": [0, 0, 1, "2/3"]},
      "workspace": {"rectangle": [0, 0, 9, 3]}, "obstacles": [{"rectangle": [4, "2/3", 5, 3]}],
      "start": [0, 2], "goal": [8, 2], "ask": ["reflected", "reachable"]})");
  const auto marked = check("reflected: (0,0), (-1,0), (-1,-0.67), (0,-0.67)\nreachable: no");
  EXPECT_EQ(marked["reflected"].verdict, "correct");
  EXPECT_EQ(marked["reachable"].verdict, "incorrect");
}

TEST(CobstacleMarking, CarriesRoundedOutlinesIntoTheLength) {
  const Checker check(kind(),
                      R"({"robot": {"rectangle": [0, 0, 1, 1]}, "start": [0, 0], "goal": [8, 0],
      "obstacles": [{"rectangle": [3, "-1/3", 6, "4/3"]}], "ask": ["cobstacles", "length"]})");
  const std::string length = fmt::format("length: {:.4f}", 4 + 2 * std::hypot(2, 1.33));
  EXPECT_TRUE(
      check("cobstacles: (2,-1.33), (6,-1.33), (6,1.33), (2,1.33)\n" + length).has_full_marks());
  EXPECT_EQ(check(length).score(), 0);
}

TEST(CobstacleMarking, ExplainsACornerButHintsAtNoValue) {
  const Checker check = block(R"("start": [0, 0], "goal": [9, 0])");
  const char* sheet = "cobstacles: (4,-2), (6,-2), (6,2), (2,2), (1,0)\npath: (0,0), (9,0)";
  EXPECT_THAT(check(sheet)["cobstacles"].feedback, HasSubstr("(4, -1) + (-2, 0) = (2, -1)"));
  EXPECT_THAT(check(sheet)["path"].feedback, HasSubstr("(6, -2)"));
  const auto hinted = check(sheet, Disclosure::hint);
  const std::string hints = hinted["cobstacles"].feedback + hinted["path"].feedback;
  EXPECT_THAT(hints, HasSubstr("(1, 0) is not a corner"));
  EXPECT_THAT(hints, Not(HasSubstr("-1)")));
  EXPECT_THAT(hints, Not(HasSubstr("-2)")));
}

TEST(CobstacleMarking, MarksWhateverFitsTheShape) {
  const Checker check = block(R"("workspace": {"rectangle": [-1, -5, 12, 5]}, "start": [0, 0],
      "goal": [9, 0], "queries": [[3, 0]], "ask": ["reflected", "cobstacles", "inside",
      "free_area", "collides", "reachable", "path", "length"])");
  Random random(3);
  const auto scribble = [&](int low, int high) {
    Ring ring(random.between(1, 7));
    for (Point& point : ring) point = {random.between(low, high), random.between(-3, 3)};
    if (random.one_in(9)) ring.back().x = pow(Rational(10), 40);
    return spelled(ring);
  };
  for (int round = 0; round < 300; ++round) {
    const std::string sheet = fmt::format(
        "reflected: {}\ncobstacles: {}; holes=[{}]\ninside: {}\nfree_area: 1\ncollides: no\n"
        "reachable: no\npath: {}\nlength: 1",
        scribble(-2, 1), scribble(2, 6), random.one_in(3) ? scribble(3, 5) : "", scribble(-1, 12),
        scribble(0, 9));
    const auto marked = check(sheet);
    EXPECT_TRUE(marked.score() >= 0 && marked.score() < 5) << sheet;
    EXPECT_THAT(marked.text(), Not(HasSubstr("cannot be read")));
  }
}

}  // namespace
}  // namespace showwork::cobstacle
