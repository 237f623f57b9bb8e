#pragma once

#include "kinds/motion/cobstacle/kind.hpp"
#include "math/planning/confinement.hpp"
#include "math/planning/visibility.hpp"

namespace showwork::cobstacle {

/// The search for a path.
struct Journey {
  Contacts at_start;
  Contacts at_goal;
  /// Built only if both ends are free and the straight move is not.
  std::optional<VisibilityGraph> visibility;
  std::optional<Path> path;
  /// Where the path enters a gap exactly as wide as the robot, if no route avoids all such gaps.
  std::optional<Point> squeeze;
};

/// Everything that solving finds. A member that the instance does not need is left empty.
struct Analysis {
  Polygon reflection;
  std::vector<Polygon> cobstacles;
  std::optional<Confinement> confinement;
  Region free_region;  // Within the workspace.
  std::optional<FreeSpace> space;
  std::vector<Contacts> at_queries;
  std::optional<Journey> journey;
};

/// The robot, reflected in its reference point, with that point moved to the origin.
Polygon reflect(const Polygon& robot, const Point& reference);

FreeSpace free_space_of(const Instance& instance);

/// Leaves `squeeze` empty.
Journey travel(const FreeSpace& space, const Segment& trip);

/// The shortest path that is found when the plane is turned upside down. If the ways around both
/// sides of an obstacle are equally short, this is the one that the key does not take.
std::optional<Path> path_by_other_side(const Instance& instance);

Analysis analyse(const Instance& instance);
Answers answers_of(const Instance& instance, const Analysis& analysis);

// Single answers, for a problem that a student or a wrong method has changed.
ByName<Polygon> cobstacles_of(const Instance& instance);
Region inside_of(const Instance& instance);
/// Gives `reachable`, `path` and `length`.
Answers path_answers(const std::optional<Path>& path);

/// Lets later answers follow from the student's own polygons, whether those are wrong or only
/// rounded.
void follow_polygons(const Instance& instance, const Lazy<Analysis>& analysis, Rubric& rubric);

}  // namespace showwork::cobstacle
