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

}  // namespace showwork
