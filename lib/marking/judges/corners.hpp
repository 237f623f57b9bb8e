#pragma once

#include "marking/judges/precision.hpp"
#include "math/geometry/box_tree.hpp"
#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

// From the points that a student writes, rounded and with some to spare, to the corners they mean.

namespace showwork {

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
