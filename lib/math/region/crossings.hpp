#pragma once

#include <cstddef>
#include <span>

#include "math/geometry/polygon.hpp"

// A few thousand sides can cross in millions of points, and CGAL would build every one. These
// estimate the number from a sample, and throw Error if it is too great.

namespace showwork {

namespace limits {
inline constexpr std::size_t crossings = 1'000'000;
}  // namespace limits

/// Before `a` and `b` are each united by halves, and then laid over one another. It counts the
/// crossings that any of those steps would build, and not those that an earlier step buries.
void check_overlay(std::span<const Polygon> a, std::span<const Polygon> b = {});

/// Before two canonical polygons are convolved.
void check_convolution(const Polygon& a, const Polygon& b);

/// For the union of the sums of each of `shapes` with `addend`, before those are made.
void check_overlay_of_sums(std::span<const Polygon> shapes, const Polygon& addend);

}  // namespace showwork
