#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "core/number/point.hpp"
#include "math/geometry/predicates.hpp"

// Floating point, for passing over what is far away before an exact test. Boxes would not do: the
// box of a long slanting edge, as in a fan of triangles, holds much of the mesh.

namespace showwork::window_offset {

using RoughPoint = Vector2<double>;

/// All that is within `radius` of a segment. The radius has room for every rounding error below.
struct Capsule {
  RoughPoint from;
  RoughPoint to;
  double radius = 0;

  static Capsule around(const Segment& segment);
  static Capsule around(const RealPoint& point);

  /// Holds what lies between two fractions of the way along.
  Capsule part(const Number& first, const Number& last) const;
  Capsule grown(const Number& margin) const;
};

/// The points p with (p − origin) · normal > 0.
class HalfPlane {
 public:
  HalfPlane(const Point& origin, const Point& normal);

  bool surely_holds(const Capsule& capsule) const;

 private:
  RoughPoint origin_;
  RoughPoint normal_;
  double normal_length_;
};

/// An index over segments that do not change.
class CapsuleTree {
 public:
  using Needless = std::function<bool(const Capsule&)>;

  explicit CapsuleTree(std::span<const Segment> segments);

  /// Calls `visit` with the position of each segment that may meet `reach`, those nearest to its
  /// spine first, and passes over any group of them whose capsule is `needless`. What `visit` finds
  /// may shrink `reach` and make more groups needless.
  void search(const Capsule& reach, const std::function<void(std::size_t)>& visit,
              const Needless& needless) const;

 private:
  /// A node's first child follows it.
  struct Node {
    Capsule bounds;
    std::size_t second_child = 0;  // 0 in a leaf.
    std::size_t segment = 0;
  };

  void build(std::span<Node> leaves);

  std::vector<Node> nodes_;
};

}  // namespace showwork::window_offset
