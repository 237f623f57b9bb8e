#include "kinds/motion/cobstacle/analysis.hpp"

#include "math/planning/barrier.hpp"
#include "math/region/crossings.hpp"
#include "math/region/minkowski.hpp"

namespace showwork::cobstacle {
namespace {

/// As much of the free plane as any route between the ends of `trip` could need.
Region free_surroundings(std::span<const Polygon> cobstacles, const Segment& trip) {
  std::vector<Point> points{trip.from, trip.to};
  for (const Polygon& cobstacle : cobstacles) {
    points.insert(points.end(), cobstacle.outer.begin(), cobstacle.outer.end());
  }
  const Polygon field{rectangle_around(points, 1)};
  return difference({&field, 1}, cobstacles);
}

bool needs_detour(const FreeSpace& space, const Segment& trip) {
  return space.is_free(trip.from) && space.is_free(trip.to) && trip.from != trip.to &&
         !space.is_free(trip);
}

}  // namespace

Polygon reflect(const Polygon& robot, const Point& reference) {
  return reflected(translated(robot, -reference));
}

std::vector<Polygon> cobstacles_of(std::span<const Polygon> obstacles, const Polygon& reflection) {
  // The first is checked as it is made.
  for (std::size_t i = 1; i < obstacles.size(); ++i) check_sum(obstacles[i], reflection);
  std::vector<Polygon> cobstacles;
  cobstacles.reserve(obstacles.size());
  for (const Polygon& shape : obstacles) cobstacles.push_back(minkowski_sum(shape, reflection));
  return cobstacles;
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

// The order is such that what can refuse a problem comes before what is slow.
Analysis analyse(const Instance& instance) {
  const auto& trip = instance.trip;
  Analysis found{.reflection = reflect(instance.robot, instance.reference)};
  if (instance.queries || trip) found.space.emplace(free_space_of(instance));
  if (trip && needs_detour(*found.space, *trip)) check_visibility_nodes(*found.space);
  const bool can_set_out =
      trip && found.space->is_free(trip->from) && found.space->is_free(trip->to);
  if (instance.workspace || can_set_out) {
    check_overlay_of_sums(instance.obstacles, found.reflection);
  }

  if (instance.workspace) found.confinement = confine(found.reflection, *instance.workspace);
  found.cobstacles = cobstacles_of(instance.obstacles, found.reflection);
  Region surroundings;
  if (instance.workspace) {
    found.free_region = difference(found.confinement->inside, found.cobstacles);
  } else if (can_set_out) {
    surroundings = free_surroundings(found.cobstacles, *trip);
  }

  if (instance.queries) {
    for (const Point& query : *instance.queries) {
      found.at_queries.push_back(found.space->contacts(query));
    }
  }
  if (trip) found.journey = travel(*found.space, *trip);
  if (found.journey && found.journey->path) {
    found.journey->squeeze = forced_squeeze(instance.workspace ? found.free_region : surroundings,
                                            found.journey->path->corners);
  }
  return found;
}

}  // namespace showwork::cobstacle
