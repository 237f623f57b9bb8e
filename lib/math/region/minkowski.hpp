#pragma once

#include "math/geometry/polygon.hpp"

// The Minkowski sum of canonical polygons, of which `b` may be a segment. As in region.hpp, a slit
// or a lone point that the sum leaves open is filled in.

namespace showwork {

/// Uses whichever of the two methods below suits the shapes.
Polygon minkowski_sum(const Polygon& a, const Polygon& b);

/// The union of the sums of their convex pieces.
Polygon sum_by_pieces(const Polygon& a, const Polygon& b);

/// From their boundaries alone, which is quicker when there would be many pieces. Neither may be a
/// segment or have rings that touch.
Polygon direct_sum(const Polygon& a, const Polygon& b);

}  // namespace showwork
