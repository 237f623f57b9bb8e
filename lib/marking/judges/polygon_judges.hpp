#pragma once

#include "marking/judges/judgement.hpp"
#include "math/geometry/polygon.hpp"

// Polygons as answers, and their stock judges.

namespace showwork {

namespace shape {
/// `outer`, and `holes` and `area`, which a student may leave out.
Shape polygon();
}  // namespace shape

/// `polygon` must be canonical.
Value polygon_value(const Polygon& polygon);

/// The rings as they were written, which may enclose nothing or cross.
Polygon rings_in(const Value& polygon);

namespace judge {

/// Each ring from any corner, in either direction, closed or not, with points to spare on its
/// sides, or by two opposite corners if it is an upright rectangle; the holes in any order.
///
/// Each corner that must be added, removed, replaced or swapped with the next costs 1/n, where the
/// right polygon has n. So does an area that is neither the right one nor that of the rings given.
/// A Fault's subject is the right corner, if it concerns one.
Judge polygon();

/// Polygons in any order: the mean over the right ones. One too many costs as much as one missing.
Judge regions();

/// `path`, for points, with some to spare on its steps.
Judge polyline();

}  // namespace judge
}  // namespace showwork
