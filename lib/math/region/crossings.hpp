#pragma once

#include "math/geometry/polygon.hpp"

// A few thousand sides can cross at millions of points, and CGAL builds every one. CGAL cannot call
// `spend`, so these functions count its work before it starts. They throw TooMuchWork.

namespace showwork {

/// Spends the cost of cutting these segments wherever they meet.
void spend_on_crossings(std::span<const Segment> segments);

/// Spends the cost of convolving two canonical polygons.
void spend_on_convolution(const Polygon& a, const Polygon& b);

}  // namespace showwork
