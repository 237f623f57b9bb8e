#include "kinds/motion/cobstacle/explain.hpp"
#include "math/planning/barrier.hpp"
#include "math/region/minkowski.hpp"

namespace showwork::cobstacle {
namespace {

/// The part of the free plane that a route between the ends of `trip` could need.
Region free_surroundings(std::span<const Polygon> cobstacles, const Segment& trip) {
  std::vector<Point> points{trip.from, trip.to};
  for (const Polygon& cobstacle : cobstacles) {
    points.insert(points.end(), cobstacle.outer.begin(), cobstacle.outer.end());
  }
  const Polygon field{rectangle_around(points, 1)};
  return difference({&field, 1}, cobstacles);
}

std::vector<Polygon> sums_with(const Polygon& reflection, std::span<const Polygon> obstacles) {
  std::vector<Polygon> sums;
  for (const Polygon& obstacle : obstacles) sums.push_back(minkowski_sum(obstacle, reflection));
  return sums;
}

ByName<Polygon> named(const Instance& instance, const std::vector<Polygon>& cobstacles) {
  ByName<Polygon> entries;
  for (const Polygon& cobstacle : cobstacles) {
    spend(200 * corner_count(cobstacle));  // For the memory that an answer takes.
    entries.push_back({instance.names[entries.size()], cobstacle});
  }
  return entries;
}

std::vector<Warning> warnings_of(const Instance& instance, const Journey& journey) {
  std::vector<Warning> warnings;
  if (journey.at_start.collides()) {
    warnings.push_back({"start-blocked", compose("At the start, {}, {}.", instance.trip->from,
                                                 collision(instance, journey.at_start))});
  }
  if (journey.at_goal.collides()) {
    warnings.push_back({"goal-blocked", compose("At the goal, {}, {}.", instance.trip->to,
                                                collision(instance, journey.at_goal))});
  }
  if (journey.squeeze) {
    warnings.push_back(
        {"zero-clearance",
         compose("Every route squeezes through a gap exactly as wide as the robot; this path does "
                 "so at {}. If touching were a collision, there would be no path.",
                 *journey.squeeze)});
  }
  return warnings;
}

}  // namespace

Polygon reflect(const Polygon& robot, const Point& reference) {
  return reflected(translated(robot, -reference));
}

FreeSpace free_space_of(const Instance& instance) {
  return {reflect(instance.robot, instance.reference), instance.obstacles, instance.workspace};
}

Journey travel(const FreeSpace& space, const Segment& trip) {
  const auto& [start, goal] = trip;
  Journey journey{.at_start = space.contacts(start), .at_goal = space.contacts(goal)};
  if (journey.at_start.collides() || journey.at_goal.collides()) return journey;
  if (start == goal) {
    journey.path = {{start}, 0};
  } else if (space.is_free(trip)) {
    journey.path = {{start, goal}, distance(start, goal)};
  } else {
    journey.visibility = visibility_graph(space, start, goal, Links::tangent);
    journey.path = shortest_path(*journey.visibility);
  }
  return journey;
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

Analysis analyse(const Instance& instance) {
  Analysis found{.reflection = reflect(instance.robot, instance.reference)};
  found.cobstacles = sums_with(found.reflection, instance.obstacles);
  if (instance.workspace) {
    found.confinement = confine(found.reflection, *instance.workspace);
    found.free_region = difference(found.confinement->inside, found.cobstacles);
  }
  if (instance.queries || instance.trip) found.space.emplace(free_space_of(instance));
  for (const Point& query : instance.queries.value_or(std::vector<Point>())) {
    found.at_queries.push_back(found.space->contacts(query));
  }
  if (!instance.trip) return found;

  Journey& journey = found.journey.emplace(travel(*found.space, *instance.trip));
  if (!journey.path) return found;
  const Region roomy =
      instance.workspace ? found.free_region : free_surroundings(found.cobstacles, *instance.trip);
  journey.squeeze = forced_squeeze(roomy, journey.path->corners);
  return found;
}

Answers answers_of(const Instance& instance, const Analysis& analysis) {
  Answers answers;
  if (analysis.journey) {
    answers = path_answers(analysis.journey->path);
    answers.warnings = warnings_of(instance, *analysis.journey);
  }
  answers.reflected = analysis.reflection;
  answers.cobstacles = named(instance, analysis.cobstacles);
  if (analysis.confinement) {
    answers.inside = analysis.confinement->inside;
    answers.free_area = area(analysis.free_region);
  }
  if (instance.queries) {
    answers.collides = std::vector<bool>();
    for (const Contacts& query : analysis.at_queries) answers.collides->push_back(query.collides());
  }
  return answers;
}

ByName<Polygon> cobstacles_of(const Instance& instance) {
  return named(instance,
               sums_with(reflect(instance.robot, instance.reference), instance.obstacles));
}

Region inside_of(const Instance& instance) {
  return confine(reflect(instance.robot, instance.reference), instance.workspace.value()).inside;
}

Answers path_answers(const std::optional<Path>& path) {
  if (!path) return {.reachable = false, .path = std::nullopt, .length = std::nullopt};
  return {.reachable = true, .path = Route{path->corners}, .length = path->length};
}

Answers solve(const Instance& instance) { return answers_of(instance, analyse(instance)); }

}  // namespace showwork::cobstacle
