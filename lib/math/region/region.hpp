#pragma once

#include "math/geometry/polygon.hpp"

// Set operations on canonical polygons. They keep only what has area: a slit or a lone point is
// dropped from a result, or filled in. They may throw TooMuchWork.

namespace showwork {

/// Canonical polygons that share at most single points, in the order of their outer rings. Two
/// regions that cover the same set are equal.
using Region = std::vector<Polygon>;

// The polygons of an argument may overlap, and their union is used.
Region unite(std::span<const Polygon> polygons);
Region difference(std::span<const Polygon> a, std::span<const Polygon> b);
Region intersection(std::span<const Polygon> a, std::span<const Polygon> b);

Rational area(const Region& region);

/// A polygon cut into convex pieces. Its interior is the interiors of the pieces, together with the
/// cuts except for their ends.
struct Decomposition {
  std::vector<Ring> pieces;  // Canonical, in the order of `ring_before`.
  std::vector<Segment> cuts;
};

/// Cuts a canonical polygon as one would by hand, with at most one cut for each reflex corner: an
/// L becomes two rectangles. A convex polygon or a segment is its own one piece.
Decomposition decompose(const Polygon& polygon);

/// The Minkowski sum of two canonical convex rings, counted by the work meter.
Ring convex_sum(const Ring& a, const Ring& b);

// The Minkowski sum of canonical polygons, of which `b` may be a segment.

/// Uses whichever of the two methods below suits the shapes.
Polygon minkowski_sum(const Polygon& a, const Polygon& b);

/// The union of the sums of their convex pieces.
Polygon sum_by_pieces(const Polygon& a, const Polygon& b);

/// From their boundaries alone, which is quicker when there would be many pieces. Neither may be a
/// segment or have rings that touch.
Polygon direct_sum(const Polygon& a, const Polygon& b);

}  // namespace showwork
