#include "kinds/motion/cobstacle/values.hpp"

#include "kinds/motion/cobstacle/limits.hpp"
#include "marking/judges/polygon_judges.hpp"

namespace showwork::cobstacle {

Value cobstacles_value(const Instance& instance, std::span<const Polygon> cobstacles) {
  Record named;
  for (std::size_t i = 0; i < instance.names.size(); ++i) {
    named.push_back({instance.names[i], polygon_value(cobstacles[i])});
  }
  return named;
}

bool is_quick_to_redo(const Instance& instance, std::size_t robot_corners) {
  std::size_t corners = instance.workspace ? corner_count(*instance.workspace) : 0;
  for (const Polygon& obstacle : instance.obstacles) corners += corner_count(obstacle);
  return robot_corners * corners <= limits::corner_pairs_redone;
}

Value outline_answer(const Instance& instance, std::string_view part) {
  const Polygon reflection = reflect(instance.robot, instance.reference);
  if (part == "reflected") return polygon_value(reflection);
  if (part == "cobstacles") {
    return cobstacles_value(instance, cobstacles_of(instance.obstacles, reflection));
  }
  const Region inside = confine(reflection, instance.workspace.value()).inside;
  if (part == "inside") return list_of(inside, polygon_value);
  return area(difference(inside, cobstacles_of(instance.obstacles, reflection)));
}

std::optional<Path> path_by_other_side(const Instance& instance) {
  Instance turned{.robot = reflected(instance.robot), .reference = -instance.reference};
  for (const Polygon& obstacle : instance.obstacles) {
    turned.obstacles.push_back(reflected(obstacle));
  }
  if (instance.workspace) turned.workspace = reflected(*instance.workspace);
  const auto& [start, goal] = instance.trip.value();
  std::optional<Path> path = travel(free_space_of(turned), {-start, -goal}).path;
  if (!path) return std::nullopt;
  for (Point& corner : path->corners) corner = -corner;
  return path;
}

}  // namespace showwork::cobstacle
