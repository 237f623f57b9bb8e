#pragma once

#include <optional>
#include <span>
#include <vector>

#include "kinds/motion/cobstacle/instance.hpp"
#include "math/planning/confinement.hpp"
#include "math/planning/free_space.hpp"
#include "math/planning/visibility.hpp"
#include "math/region/region.hpp"

namespace showwork::cobstacle {

/// The search for a path.
struct Journey {
  Contacts at_start;
  Contacts at_goal;
  /// Built only if both ends are free and the straight way is not.
  std::optional<VisibilityGraph> visibility;
  std::optional<Path> path;
  /// Where the path enters a gap exactly as wide as the robot, if no route avoids all such gaps.
  std::optional<Point> squeeze;
};

/// All that is worked out. A part that the instance does not call for is left empty.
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

std::vector<Polygon> cobstacles_of(std::span<const Polygon> obstacles, const Polygon& reflection);

FreeSpace free_space_of(const Instance& instance);

/// Leaves `squeeze` empty.
Journey travel(const FreeSpace& space, const Segment& trip);

Analysis analyse(const Instance& instance);

}  // namespace showwork::cobstacle
