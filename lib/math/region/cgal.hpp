#pragma once

#include "math/geometry/polygon.hpp"

// Every use of CGAL. It is slow to compile, so it stays in one thin file, and region.hpp puts the
// results in canonical form. The polygons must be canonical. Each function may throw TooMuchWork.

namespace showwork::cgal {

/// The closed walks around a connected open set, each with the set on its left. A walk may go
/// straight on at a point, and may visit a point twice.
using Face = std::vector<Ring>;

enum class Operation { difference, intersection };

/// The faces of the union of `polygons`.
std::vector<Face> unite(std::span<const Polygon> polygons);

/// The faces of an operation on the union of `a` and the union of `b`.
std::vector<Face> combine(std::span<const Polygon> a, Operation operation,
                          std::span<const Polygon> b);

/// The Minkowski sum, by reduced convolution. Neither may be a segment or have rings that touch.
Polygon convolve(const Polygon& a, const Polygon& b);

// A few thousand sides can cross at millions of points, and CGAL builds every one. CGAL cannot call
// `spend`, so these two count its work before it starts.

/// Spends the cost of cutting these segments wherever they meet.
void spend_on_crossings(std::span<const Segment> segments);
void spend_on_convolution(const Polygon& a, const Polygon& b);

}  // namespace showwork::cgal
