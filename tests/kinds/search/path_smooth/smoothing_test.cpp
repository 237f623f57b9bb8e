#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/search/path_smooth/kind.hpp"
#include "subject.hpp"
#include "support/figures.hpp"
#include "support/polygons.hpp"
#include "support/solving.hpp"

namespace showwork::path_smooth {
namespace {

using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

/// They often overlap, share sides and touch at corners.
std::vector<Polygon> any_obstacles(Random& random) {
  std::vector<Polygon> obstacles(random.between(1, 4));
  for (Polygon& obstacle : obstacles) {
    const Polygon shape = random.one_in(2) ? Polygon{rectangle({0, 0}, random_point(random, 1, 2))}
                                           : testing::random_polygon(random, 3);
    obstacle = translated(shape, random_point(random, 0, 3));
  }
  return obstacles;
}

/// By CGAL's union, and the middle of each stretch between the line's crossings.
bool misses(const Region& region, const Point& a, const Point& b) {
  return a == b || std::ranges::none_of(region, [&](const Polygon& part) {
           return testing::reaches({{a, b}}, Containment::inside, part);
         });
}

TEST(PathSmooth, SeesWhatTheUnionOfTheObstaclesLeavesOpen) {
  Random random(1);
  int seams = 0;
  for (int round = 0; round < 150; ++round) {
    const std::vector<Polygon> obstacles = any_obstacles(random);
    const Region region = unite(obstacles);
    const Sight sight(obstacles);
    for (int i = 0; i < 100; ++i) {
      const Segment line{random_point(random, 0, 5), random_point(random, 0, 5)};
      if (line.from == line.to) continue;
      const auto found = sight.obstruction(line);
      ASSERT_EQ(!found, misses(region, line.from, line.to)) << round << line.from << line.to;
      if (found && found->neighbor.valid()) ++seams;
    }
  }
  EXPECT_GT(seams, 10);
}

Points any_path(Random& random, const Region& region) {
  Points path{{-1, -1}};
  while (path.size() < 8) {
    const Point next = random_point(random, -1, 6);
    if (misses(region, path.back(), next)) path.push_back(next);
  }
  return path;
}

/// Bellman and Ford's method, in floating point, from the first point to the last.
double least_length(const Points& points, const Region& region) {
  std::vector<double> best(points.size(), INFINITY);
  best.front() = 0;
  for (std::size_t pass = 0; pass < points.size(); ++pass) {
    for (std::size_t u = 0; u < points.size(); ++u) {
      for (std::size_t v = 0; v < points.size(); ++v) {
        const Point step = points[v] - points[u];
        const double via = best[u] + std::hypot(step.x.to_double(), step.y.to_double());
        if (via < best[v] && misses(region, points[u], points[v])) best[v] = via;
      }
    }
  }
  return best.back();
}

TEST(PathSmooth, AgreesWithDroppingPointsAndWithBellmanFord) {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    const std::vector<Polygon> obstacles = any_obstacles(random);
    const Region region = unite(obstacles);
    const Sight sight(obstacles);
    Points path = any_path(random, region);

    Points left = path;
    for (auto at = left.begin() + 1; at + 1 != left.end();) {
      at = misses(region, at[-1], at[1]) ? left.erase(at) : at + 1;
    }
    EXPECT_EQ(points_at(path, smooth(path, sight)), left) << round;

    const Points waypoints{random_point(random, 0, 5), random_point(random, 0, 5)};
    const Path best = shortest_path(link_points(path, waypoints, sight)).value();
    path.insert(path.begin() + 1, waypoints.begin(), waypoints.end());
    EXPECT_NEAR(best.length.to_double(), least_length(path, region), 1e-9) << round;
  }
}

TEST(PathSmooth, CountsEachPairOfPlacesOnceAndKeepsNoPointToSpare) {
  const Solved solved(kind(), R"({"path": [[0, 0], [1, 1], [1, 1], [3, 3]],
                                  "waypoints": [[2, 2], [0, 0]]})");
  EXPECT_EQ(solved["links"].number(), 6);
  EXPECT_EQ(solved.shown("smoothed"), "(0, 0) → (3, 3)");
  EXPECT_EQ(solved.shown("optimal"), "(0, 0) → (3, 3)");
  EXPECT_EQ(solved["original_length"].number(), 3 * sqrt(Number(2)));
}

TEST(PathSmooth, SolvesAPathThatGoesNowhere) {
  const Solved loop(kind(), R"({"path": [[0, 0], [3, 4], [0, 0]]})");
  EXPECT_EQ(loop["original_length"].number(), 10);
  EXPECT_EQ(loop["length"].number(), 0);
  EXPECT_EQ(loop.shown("optimal"), "(0, 0)");
  const Solved point(kind(), R"({"path": [[1, 2]]})");
  EXPECT_EQ(point.shown("smoothed"), "(1, 2)");
  EXPECT_EQ(point["links"].number(), 0);
}

/// Two squares that share the side from (1, 0) to (1, 1), and a third that touches at (2, 1).
std::string among_squares(const std::string& path) {
  return R"({"obstacles": [{"rectangle": [0, 0, 1, 1]}, {"rectangle": [1, 0, 2, 1]},
                           {"rectangle": [2, 1, 3, 2]}], "path": )" +
         path + "}";
}

TEST(PathSmooth, LetsAPathTouchButNotPassBetween) {
  EXPECT_EQ(refusal(kind(), among_squares("[[1, 2], [3, 0], [0, 0]]")), "");
  EXPECT_EQ(refusal(kind(), among_squares("[[0, 1], [3, 1]]")), "");
  EXPECT_THAT(refusal(kind(), among_squares("[[1, -1], [1, 2]]")),
              HasSubstr(R"(path[1]: the step to this point passes between P1 and P2)"));
  EXPECT_THAT(refusal(kind(), among_squares("[[4, 4], [3, 2], [2, 1]]")),
              HasSubstr(R"(path[2]: the step to this point enters P3)"));
  EXPECT_THAT(refusal(kind(), among_squares("[[1, 0.5]]")), HasSubstr("within the obstacles"));
}

TEST(PathSmooth, NamesWhatIsWrongWithAProblem) {
  EXPECT_THAT(refusal(kind(), R"({"path": []})"), HasSubstr("path"));
  EXPECT_THAT(refusal(kind(), R"({"path": [[9, 9]], "obstacles": [{"rectangle": [0, 0, 1, 1]},
                                  {"name": "P1", "rectangle": [2, 2, 3, 3]}]})"),
              HasSubstr(R"("P1" is already used by obstacles[0])"));
  const std::string many = join(std::vector<std::string>(most_points, "[0, 0]"), ",");
  EXPECT_THAT(refusal(kind(), R"({"path": [[0, 0]], "waypoints": [)" + many + "]}"),
              HasSubstr("the limit is 1,000"));
}

TEST(PathSmooth, GeneratesPathsThatGreedySmoothingLeavesTooLong) {
  for (int points = 9; points <= 16; ++points) {
    const std::string file = testing::generated(
        kind(), points, fmt::format(R"({{"points": {}, "waypoints": {}}})", points, points % 3));
    const Solved solved(kind(), file);
    EXPECT_EQ(solved["original_length"].number(), 2 * (points - 1));
    EXPECT_LT(solved["optimal_length"].number(), solved["length"].number());
  }
}

TEST(PathSmooth, GeneratesAPointThatComesBackIntoSightWithAWaypointToo) {
  const std::string file =
      testing::generated(kind(), 1, R"({"points": 14, "waypoints": 1, "reappears": true})");
  const Solved solved(kind(), file);
  EXPECT_THAT(solved.prose(), HasSubstr("w0 *"));
}

}  // namespace
}  // namespace showwork::path_smooth
