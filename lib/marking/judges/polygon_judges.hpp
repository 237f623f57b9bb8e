#pragma once

#include "marking/judges/judgement.hpp"
#include "math/geometry/box_tree.hpp"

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
// From the points that a student writes, rounded and with some to spare, to the corners they mean.

/// The points of a list. An irrational coordinate is rounded.
std::vector<Point> points_in(const Value& list);

/// A student's point, in decimals if it could have been written so.
Text point_as_written(const Point& point);

/// The exact points that a written one may stand for.
class Landmarks {
 public:
  explicit Landmarks(std::vector<Point> points);

  /// Those for which `written` is right, the nearest first.
  std::vector<Point> matching(const Point& written, const Precision& precision) const;

  /// `written` with each point moved to the landmark that it stands for, if any. Repeats are left
  /// out, and so is any other point at which the way goes straight on.
  std::vector<Point> path_meant(std::span<const Point> written, const Precision& precision) const;
  /// The same for a ring, closed or not. The result is not closed, and may start elsewhere.
  std::vector<Point> ring_meant(std::vector<Point> written, const Precision& precision) const;

 private:
  std::vector<Point> points_;
  BoxTree tree_;
};

}  // namespace showwork
