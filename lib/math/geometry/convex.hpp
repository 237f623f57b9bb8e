#pragma once

#include "math/geometry/polygon.hpp"

// Convex rings. All that are given here must be canonical.

namespace showwork {

/// The Minkowski sum of two convex rings, found by laying their edges end to end in order of angle.
struct EdgeMerge {
  struct Step {
    Point edge;
    bool of_first;  // Of two edges that point the same way, the first ring's comes first.
    Point reached;
    bool is_corner;  // False if the next edge goes straight on.
  };

  Point start;
  std::vector<Step> steps;

  /// Canonical.
  Ring sum() const;
};

/// Either may be a segment, whose edges are there and back, or a point.
EdgeMerge merge_edges(const Ring& first, const Ring& second);

/// Whether `segment`, which may be a point, has a point strictly inside `convex`.
bool enters(const Segment& segment, const Ring& convex);

/// What is left of `convex` on or to the left of the line along `edge`. It may have no area, and
/// then has two corners, one or none.
Ring clipped(const Ring& convex, const Segment& edge);

/// A point strictly inside both, if there is any.
std::optional<Point> common_point(const Ring& a, const Ring& b);

/// A point strictly inside a ring that has area, with plain coordinates where that is easy.
Point inner_point(const Ring& convex);

}  // namespace showwork
