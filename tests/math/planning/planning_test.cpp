// Holds the planner to methods that move the robot itself, and form no C-obstacle.

#include <map>
#include <set>

#include <gtest/gtest.h>

#include "math/planning/free_space.hpp"
#include "math/planning/paths.hpp"
#include "math/region/region.hpp"
#include "support/polygons.hpp"

namespace showwork {
namespace {

using testing::random_polygon;
using testing::reaches;

constexpr int rounds = 60;

struct Scene {
  Polygon robot;
  std::vector<Polygon> obstacles;
  std::optional<Polygon> workspace;

  FreeSpace space() const { return {reflected(robot), obstacles, workspace}; }

  bool is_clear(const Polygon& body) const {
    const auto hits = [&](const Polygon& obstacle) {
      return Box::around(body.outer).meets(Box::around(obstacle.outer)) &&
             reaches(body, Containment::inside, obstacle);
    };
    return std::ranges::none_of(obstacles, hits) &&
           !(workspace && reaches(body, Containment::outside, *workspace));
  }

  bool is_free(const Point& placement) const { return is_clear(translated(robot, placement)); }

  /// From a free placement, the robot meets nothing unless one of its sides sweeps over it.
  bool can_move(const Point& from, const Point& to) const {
    return std::ranges::all_of(sides(robot), [&](const Segment& edge) {
      return is_clear(
          {convex_hull({edge.from + from, edge.to + from, edge.from + to, edge.to + to})});
    });
  }

  /// The free placements at which a corner of the robot is on one of the scene.
  std::set<Point> corner_contacts() const {
    std::vector<Polygon> shapes = obstacles;
    if (workspace) shapes.push_back(*workspace);
    std::set<Point> places;
    for (const Polygon& shape : shapes) {
      for (const Segment& edge : sides(shape)) {
        for (const Segment& own : sides(robot)) places.insert(edge.from - own.from);
      }
    }
    std::erase_if(places, [&](const Point& place) { return !is_free(place); });
    return places;
  }

  std::optional<Number> shortest_length(const Point& start, const Point& goal) const {
    std::set<Point> waiting = corner_contacts();
    waiting.insert(goal);
    std::multimap<Number, std::pair<Point, Point>> moves{{0, {start, start}}};  // By d + h.
    std::map<Point, Number> reached{{start, 0}};
    waiting.insert(start);
    for (; !moves.empty(); moves.erase(moves.begin())) {
      const auto [from, to] = moves.begin()->second;
      if (!waiting.contains(to) || (from != to && !can_move(from, to))) continue;
      const Number& d = reached[to] = reached[from] + distance(from, to);
      if (to == goal) return d;
      waiting.erase(to);
      for (const Point& next : waiting) {
        moves.insert({d + distance(to, next) + distance(next, goal), {to, next}});
      }
    }
    return std::nullopt;
  }

  friend std::ostream& operator<<(std::ostream& out, const Scene& scene) {
    out << "robot " << scene.robot;
    for (const Polygon& obstacle : scene.obstacles) out << "\nobstacle " << obstacle;
    return out << "\nworkspace " << scene.workspace.value_or(Polygon{});
  }
};

Polygon doubled(Polygon polygon) {
  for (Point& corner : polygon.outer) corner = 2 * corner;
  for (Ring& hole : polygon.holes) hole = doubled({hole}).outer;
  return polygon;
}

Scene random_scene(Random& random) {
  Scene scene{translated(testing::random_robot(random), random_point(random, -1, 0))};
  for (int i = random.between(1, 3); i > 0; --i) {
    scene.obstacles.push_back(
        translated(random_polygon(random, random.between(2, 4)), random_point(random, 0, 7)));
  }
  if (random.one_in(3)) return scene;
  scene.workspace =
      random.one_in(2) ? Polygon{rectangle({0, 0}, {10, 7})} : doubled(random_polygon(random, 5));
  return scene;
}

std::optional<Point> free_point(Random& random, const Scene& scene) {
  for (int attempt = 0; attempt < 20; ++attempt) {
    if (Point point = random_point(random, 0, 9); scene.is_free(point)) return point;
  }
  return std::nullopt;
}

TEST(FreeSpace, ASegmentCannotLieAlongACut) {
  const Polygon ell{{{0, 0}, {9, 0}, {9, 3}, {4, 3}, {4, 9}, {0, 9}}};
  const FreeSpace space({{{0, -1}, {0, 0}}}, {&ell, 1}, std::nullopt);
  EXPECT_FALSE(space.is_free(Point{4, 1}));
  EXPECT_TRUE(space.is_free(Point{4, 3}));
}

TEST(FreeSpace, AgreesWithDirectOverlapTests) {
  Random random(7);
  for (int round = 0; round < 2 * rounds; ++round) {
    const Scene scene = random_scene(random);
    const FreeSpace space = scene.space();
    for (int sample = 0; sample < 40; ++sample) {
      const Point p =
          random.one_in(3) ? random_point(random, -12, 30) / 2 : random_point(random, 0, 9);
      ASSERT_EQ(space.is_free(p), scene.is_free(p)) << scene << "\nat " << p;
      ASSERT_EQ(space.contacts(p).collides(), !space.is_free(p)) << scene << "\nat " << p;
    }
  }
}

TEST(Confinement, HoldsThePlacementsWithinTheWorkspace) {
  Random random(8);
  for (int round = 0; round < 2 * rounds; ++round) {
    const Scene scene{testing::random_robot(random), {}, doubled(random_polygon(random, 4))};
    const Region inside = confine(reflected(scene.robot), *scene.workspace).inside;
    for (int sample = 0; sample < 20; ++sample) {
      const Point p = random_point(random, -2, 7) + Point{Rational(30, 101), Rational(70, 103)};
      const auto holds = [&](const Polygon& part) {
        return locate(part, p) == Containment::inside;
      };
      ASSERT_EQ(std::ranges::any_of(inside, holds), scene.is_free(p)) << scene << "\nat " << p;
    }
  }
}

void check_path(const Scene& scene, const Path& path) {
  const auto& corners = path.corners;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    EXPECT_TRUE(scene.can_move(corners[i - 1], corners[i]));
    EXPECT_TRUE(i == 1 || orientation(corners[i - 2], corners[i - 1], corners[i]) != 0);
  }
}

/// The scene with only these obstacles.
Scene reduced(const Scene& scene, const std::vector<ObstacleId>& ids) {
  Scene part{scene.robot};
  for (const ObstacleId id : ids) {
    if (id == walls) {
      part.workspace = scene.workspace;
    } else {
      part.obstacles.push_back(scene.obstacles[id.value()]);
    }
  }
  return part;
}

void check_barrier(const Scene& scene, const Barrier& barrier, const Segment& trip) {
  EXPECT_FALSE(reduced(scene, barrier.obstacles).shortest_length(trip.from, trip.to));
  for (const ObstacleId id : barrier.obstacles) {
    std::vector<ObstacleId> others = barrier.obstacles;
    std::erase(others, id);
    EXPECT_TRUE(reduced(scene, others).shortest_length(trip.from, trip.to));
  }
  for (const auto& [from, to, point] : barrier.joints) {
    EXPECT_FALSE(reduced(scene, {from}).is_free(point) || reduced(scene, {to}).is_free(point));
  }
}

void check_trip(const Scene& scene, const Point& start, const Point& goal) {
  const FreeSpace space = scene.space();
  const auto path = shortest_path(visibility_graph(space, start, goal, Links::tangent));
  const auto barrier = find_barrier(space, start, goal);
  ASSERT_NE(path.has_value(), barrier.has_value());
  if (barrier) {
    check_barrier(scene, *barrier, {start, goal});
    return;
  }
  EXPECT_EQ(path->length, scene.shortest_length(start, goal));
  EXPECT_EQ(path->corners,
            shortest_path(visibility_graph(space, start, goal, Links::all))->corners);
  check_path(scene, *path);
}

TEST(Visibility, FindsAShortestPathOrElseThereIsABarrier) {
  Random random(9);
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    const Scene scene = random_scene(random);
    const auto start = free_point(random, scene);
    const auto goal = free_point(random, scene);
    if (!start || !goal) continue;
    SCOPED_TRACE(::testing::Message() << scene << "\nfrom " << *start << " to " << *goal);
    check_trip(scene, *start, *goal);
  }
}

/// Where all sides are on the grid, a unit square of placements is free if its middle is. There is
/// room to spare if such squares join the ends, side to side.
bool has_roomy_route(const Scene& scene, const Point& start, const Point& goal) {
  const Rational half(1, 2);
  std::vector<Point> waiting;
  for (const Point& corner : rectangle({-half, -half}, {half, half})) {
    waiting.push_back(start + corner);
  }
  std::set<Point> seen;
  while (!waiting.empty()) {
    const Point middle = waiting.back();
    waiting.pop_back();
    if (!seen.insert(middle).second || !scene.is_free(middle)) continue;
    if (squared_length(goal - middle) == half) return true;
    for (const Point& step : Ring{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
      waiting.push_back(middle + step);
    }
  }
  return false;
}

TEST(Squeeze, IsForcedExactlyWhenNoRouteHasRoom) {
  Random random(10);
  for (int round = 0; round < rounds; ++round) {
    Scene scene{{rectangle({0, 0}, random_point(random, 1, 2))}, {}, {{rectangle({0, 0}, {9, 9})}}};
    std::vector<Polygon> blocked;
    for (int i = 0; i < 6; ++i) {
      const Point corner = random_point(random, 0, 8);
      scene.obstacles.push_back({rectangle(corner, corner + random_point(random, 1, 2))});
      blocked.push_back(minkowski_sum(scene.obstacles.back(), reflected(scene.robot)));
    }
    const auto start = free_point(random, scene);
    const auto goal = free_point(random, scene);
    if (!start || !goal || start == goal) continue;
    const auto path = shortest_path(visibility_graph(scene.space(), *start, *goal, Links::tangent));
    if (!path) continue;
    const Region roomy =
        difference(confine(reflected(scene.robot), *scene.workspace).inside, blocked);
    ASSERT_NE(forced_squeeze(roomy, path->corners).has_value(),
              has_roomy_route(scene, *start, *goal))
        << scene << "\nfrom " << *start << " to " << *goal;
  }
}

}  // namespace
}  // namespace showwork
