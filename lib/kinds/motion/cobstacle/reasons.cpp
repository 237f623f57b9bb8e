#include "kinds/motion/cobstacle/reasons.hpp"

#include <algorithm>

#include "kinds/motion/cobstacle/phrases.hpp"

namespace showwork::cobstacle {
namespace {

Point point_of(const Value& corner) {
  return {corner[0].number().rational(), corner[1].number().rational()};
}

bool has_corner(const Polygon& polygon, const Point& corner) {
  return std::ranges::count(sides(polygon), corner, &Segment::from) > 0;
}

}  // namespace

Text why_reflected(const Instance& instance, const Value& corner) {
  if (corner.is_none()) {
    return compose("Each corner $p$ of the robot goes to ${} − p$.", instance.reference);
  }
  const Point image = point_of(corner);
  return compose("The robot's corner {} goes to ${} − {} = {}$.", instance.reference - image,
                 instance.reference, instance.reference - image, image);
}

Text why_cobstacle(const Instance& instance, const Analysis& analysis, const std::string& obstacle,
                   const Value& corner) {
  const Polygon& shape =
      instance.obstacles.at(std::ranges::find(instance.names, obstacle) - instance.names.begin());
  if (corner.is_none()) {
    return compose("It is the sum of {} and the reflected robot, whose corners are {}.",
                   name(obstacle), corners(analysis.reflection.outer));
  }
  const Point sum = point_of(corner);
  for (const Segment& edge : sides(shape)) {
    if (!has_corner(analysis.reflection, sum - edge.from)) continue;
    return compose("A corner of {} plus one of the reflected robot gives ${} + {} = {}$.",
                   name(obstacle), edge.from, sum - edge.from, sum);
  }
  return compose("At {}, the robot touches {} in two places.", sum, name(obstacle));
}

Text why_free_area(const Analysis& analysis) {
  const Rational inside = area(analysis.confinement->inside);
  return compose(
      "The placements within the workspace have area {}, and C-obstacles cover {} of it.", inside,
      inside - area(analysis.free_region));
}

Text why_collides(const Instance& instance, const Analysis& analysis, std::size_t query) {
  if (query >= analysis.at_queries.size()) return {};
  const Contacts& contacts = analysis.at_queries[query];
  const Point& place = (*instance.queries)[query];
  if (contacts.collides()) return compose("At {}, {}.", place, collision(instance, contacts));
  if (contacts.touched.empty()) return compose("At {}, the robot is clear of everything.", place);
  return compose("At {}, the robot only touches, which is not a collision.", place);
}

Text why_path(const Instance& instance, const Journey& journey) {
  if (journey.at_start.collides()) {
    return compose("At the start, {}.", collision(instance, journey.at_start));
  }
  if (journey.at_goal.collides()) {
    return compose("At the goal, {}.", collision(instance, journey.at_goal));
  }
  if (!journey.path) return "The C-obstacles cut the start off from the goal.";
  if (journey.squeeze) {
    return compose("The robot just fits at {}, and touching is not a collision.", *journey.squeeze);
  }
  return {};
}

Text why_reachable(const Instance& instance, const Journey& journey) {
  if (!journey.path || journey.squeeze) return why_path(instance, journey);
  return compose("The path through {} enters no C-obstacle.", corners(journey.path->corners));
}

Text why_length(const Instance& instance, const Journey& journey) {
  if (!journey.path) return why_path(instance, journey);
  return compose("It is that of the path through {}.", corners(journey.path->corners));
}

}  // namespace showwork::cobstacle
