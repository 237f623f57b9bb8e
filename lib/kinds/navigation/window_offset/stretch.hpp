#pragma once

#include <compare>

#include "core/number/number.hpp"
#include "math/mesh/dcel.hpp"

namespace showwork::window_offset {

/// A part of an obstacle's outline: a vertex, or an obstacle edge without its ends; or nothing.
struct Feature {
  Vertex corner;
  HalfEdge wall;  // It has the obstacle on its left.

  bool valid() const { return corner.valid() || wall.valid(); }

  friend auto operator<=>(const Feature&, const Feature&) = default;
};

/// A point on an edge, and the feature that it is exactly r from, if that is why it matters.
struct Mark {
  Number fraction;  // Of the way from the edge's origin.
  Feature cause;
};

/// For two marks that are not the two sides of one feature. If they have the same cause they are
/// surely equal, even where their fractions are approximate.
inline std::weak_ordering compare(const Mark& a, const Mark& b) {
  if (a.cause.valid() && a.cause == b.cause) return std::weak_ordering::equivalent;
  return a.fraction <=> b.fraction;
}

/// A part of an edge.
struct Stretch {
  Mark from;
  Mark to;
};

}  // namespace showwork::window_offset
