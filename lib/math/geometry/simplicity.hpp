#pragma once

#include "math/geometry/polygon.hpp"

// Checks that rings, in either direction, make a sound Polygon.

namespace showwork {

/// Two sides of a ring that meet where they should not.
struct SelfContact {
  enum class Sort { cross, overlap, touch };

  Sort sort;
  std::size_t first;  // As for `side`.
  std::size_t second;
};

/// The first fault of a ring of three or more corners, none the same as the next; none if it is
/// simple.
std::optional<SelfContact> self_contact(const Ring& ring);

/// Whether all of the simple ring `a`, but for single points, is `where` with respect to `b`.
bool runs(const Ring& a, Containment where, const Ring& b);

/// Whether any two of its rings share a point.
bool rings_touch(const Polygon& polygon);

/// A point at which touching rings close a loop, and so cut the interior in two, if there is one.
std::optional<Point> severing_point(const Polygon& polygon);

}  // namespace showwork
