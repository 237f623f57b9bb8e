#include <algorithm>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/search/path_smooth/kind.hpp"
#include "kinds/shared/readers/obstacles.hpp"
#include "math/region/region.hpp"

namespace showwork::path_smooth {
namespace {

struct Keys : KeySet {
  Key path =
      required("path", type::list(type::point()).with_at_least(1).with_at_most(limits::points),
               "Its points in order. Each must see the next.");
  Key obstacles =
      defaulted("obstacles", type::list(type::object(declared<ObstacleKeys>())), "[]",
                "Shapes. A line may touch one, but not pass between two that share a side.");
  Key waypoints = defaulted("waypoints", type::list(type::point()), "[]",
                            "Further points that the optimal path may use.");
};

Points read_points(Node list) {
  Points points;
  for (const Node point : list) points.push_back(point.point());
  return points;
}

std::vector<Polygon> read_obstacles(Node list, std::size_t points) {
  const std::size_t pairs = std::max<std::size_t>(1, points * (points - 1) / 2);
  const std::size_t most = std::min(limits::corners, limits::sight_work / pairs);
  std::vector<Polygon> obstacles;
  std::size_t corners = 0;
  for (const Node obstacle : list) {
    corners += corner_count(obstacles.emplace_back(read_shape(obstacle)));
    if (corners <= most) continue;
    obstacle.fail(fmt::format(
        "the obstacles up to this one have {} corners, and with {} the limit is {}; use fewer or "
        "simpler shapes",
        grouped(corners), counted(points, "point"), grouped(most)));
  }
  return obstacles;
}

void check_steps(Node listed, const Instance& instance) {
  const Points& path = instance.path;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (path[i - 1] == path[i]) continue;
    const auto found = instance.sight.obstruction({path[i - 1], path[i]});
    if (!found) continue;
    const auto quoted = [&](ObstacleId id) {
      return in_quotes(instance.obstacle_names[id.value()]);
    };
    const std::string fault =
        found->neighbor.valid()
            ? fmt::format("passes between the obstacles {} and {}, which share a side",
                          quoted(found->obstacle), quoted(found->neighbor))
            : fmt::format("goes through the obstacle {}", quoted(found->obstacle));
    listed[i].fail(fmt::format("the step to this point {}; lead the path round", fault));
  }
}

/// A path that never moves has no step to show that it is walled in.
void check_standstill(Node listed, const Instance& instance) {
  const Point& place = instance.path.front();
  if (std::ranges::count(instance.path, place) < std::ssize(instance.path)) return;
  std::vector<Polygon> around = instance.obstacles;
  std::erase_if(around,
                [&](const Polygon& shape) { return locate(shape, place) == Containment::outside; });
  const auto holds = [&](const Polygon& shape) {
    return locate(shape, place) == Containment::inside;
  };
  if (std::ranges::any_of(around, holds) || std::ranges::any_of(unite(around), holds)) {
    listed[0].fail("this point is within the obstacles; move it clear of them");
  }
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const auto& keys = declared<Keys>();
  const std::size_t points = problem[keys.path].size() + problem[keys.waypoints].size();
  if (points > limits::points) {
    problem.fail_at(keys.waypoints,
                    fmt::format("with the path's, these make {} points; the limit is {}",
                                grouped(points), grouped(limits::points)));
  }
  const Points path = read_points(problem[keys.path]);
  const Points waypoints = read_points(problem[keys.waypoints]);
  const std::vector<Polygon> obstacles = read_obstacles(problem[keys.obstacles], points);
  const Sight sight(obstacles);
  const Lazy<Optimum> optimum([path, waypoints, sight] {
    VisibilityGraph links = link_points(path, waypoints, sight);
    Path shortest = shortest_path(links).value();
    return Optimum{std::move(links), std::move(shortest)};
  });
  Instance instance{path,  waypoints, obstacles, read_obstacle_names(problem[keys.obstacles]),
                    sight, optimum};
  check_steps(problem[keys.path], instance);
  check_standstill(problem[keys.path], instance);
  return instance;
}

}  // namespace showwork::path_smooth
