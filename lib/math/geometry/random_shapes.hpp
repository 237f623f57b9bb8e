#pragma once

#include "core/base/random.hpp"
#include "core/number/linear.hpp"
#include "math/geometry/polygon.hpp"

namespace showwork {

// Each coordinate is whole, and from `low` to `high`.
Point random_point(Random& random, int low, int high);
Vector random_vector(Random& random, std::size_t size, int low, int high);

/// Two or three whole coordinates with a whole length, such as (2, -1, 2). It is along no axis.
Vector random_direction(Random& random, std::size_t size);

struct ShapeOrder {
  int corners = 3;
  bool concave = false;  // With one reflex corner.
  /// The bounds of its width and of its height.
  int smallest = 2;
  int largest = 3;
};

/// One attempt at a canonical polygon with whole corners, none of them a spike or nearly straight.
/// It lies in the first quadrant, against both axes.
std::optional<Polygon> random_shape(Random& random, const ShapeOrder& order);

/// The width and height of a shape that lies as those do.
Point size_of_shape(const Polygon& shape);

}  // namespace showwork
