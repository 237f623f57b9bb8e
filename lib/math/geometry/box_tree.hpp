#pragma once

#include "math/geometry/polygon.hpp"

namespace showwork {

/// An axis-parallel box in floating point, for passing over what is far away before an exact test.
/// Rounding keeps order, so the boxes of two things that meet always meet too.
struct Box {
  double left;
  double bottom;
  double right;
  double top;

  /// `points` must not be empty.
  static Box around(std::span<const Point> points);
  static Box around(const Segment& segment) { return around(std::array{segment.from, segment.to}); }

  /// Holds everything within `margin` of what this box was made around.
  Box grown(const Number& margin) const;
  bool meets(const Box& other) const {
    return left <= other.right && other.left <= right && bottom <= other.top && other.bottom <= top;
  }
};

/// An index over boxes that do not change.
class BoxTree {
 public:
  explicit BoxTree(std::span<const Box> boxes = {});
  explicit BoxTree(std::span<const Segment> segments);

  /// The positions of the boxes that meet `box`, ascending.
  std::vector<std::size_t> meeting(const Box& box) const;

 private:
  struct Tree;
  std::shared_ptr<const Tree> tree_;
};

}  // namespace showwork
