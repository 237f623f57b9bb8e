#pragma once

#include "math/geometry/polygon.hpp"

namespace showwork {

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

/// The Minkowski sum of each convex piece of `a` with each of `b`.
std::vector<Polygon> sums_of_pieces(const Polygon& a, const Polygon& b);

}  // namespace showwork
