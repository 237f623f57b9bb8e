#pragma once

#include <optional>

#include "core/number/number.hpp"
#include "core/number/point.hpp"
#include "math/mesh/build.hpp"

namespace showwork::window_offset {

struct Trip {
  Point start;
  Point goal;
};

struct Instance {
  BuiltMesh mesh;  // In the plane, and of triangles.
  Number radius;
  std::optional<HalfEdge> edge;  // It has the obstacle on its left.
  std::optional<Trip> trip;
};

}  // namespace showwork::window_offset
