#pragma once

#include <optional>
#include <string>
#include <vector>

#include "math/geometry/polygon.hpp"

namespace showwork::cobstacle {

/// A problem as it was posed. Its polygons are canonical.
struct Instance {
  Polygon robot;
  Point reference;
  std::vector<Polygon> obstacles;
  std::vector<std::string> names;  // One for each obstacle.
  std::optional<Polygon> workspace;
  std::optional<Segment> trip;  // From the start to the goal.
  std::optional<std::vector<Point>> queries;
};

}  // namespace showwork::cobstacle
