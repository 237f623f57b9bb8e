#pragma once

#include <cstddef>
#include <span>

#include "geometry/polygon.hpp"

// A few thousand sides can cross in millions of points, and CGAL would build every one. These
// estimate the number from a sample, and throw Error if it is too great.

namespace showwork {

namespace limits {
inline constexpr std::size_t crossings = 1'000'000;
}  // namespace limits

/// Before `a` is laid over `b`. Neither may be empty.
void check_crossings(std::span<const Segment> a, std::span<const Segment> b);

/// Before two canonical polygons are convolved.
void check_convolution(const Polygon& a, const Polygon& b);

}  // namespace showwork
