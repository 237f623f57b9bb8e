#pragma once

#include <optional>

#include "base/random.hpp"
#include "geometry/polygon.hpp"

namespace showwork::cobstacle {

struct ShapeOrder {
  int corners = 3;
  /// With one reflex corner.
  bool concave = false;
  /// The bounds of its width and of its height.
  int smallest = 2;
  int largest = 3;
};

/// One attempt at a canonical polygon with whole corners, none of them a spike or nearly straight.
/// It lies in the first quadrant, against both axes.
std::optional<Polygon> random_shape(Random& random, const ShapeOrder& order);

/// The width and height of a shape that lies as those do.
Point size_of_shape(const Polygon& shape);

}  // namespace showwork::cobstacle
