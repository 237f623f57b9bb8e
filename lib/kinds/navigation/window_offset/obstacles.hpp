#pragma once

#include "kinds/shared/meshes/elements.hpp"

namespace showwork::window_offset {

// Floating point is used only to skip what is far away, before an exact test.

/// Everything within `radius` of a segment. The radius has room for every rounding error below.
struct Capsule {
  Spot from;
  Spot to;
  double radius = 0;

  static Capsule around(const Segment& segment);
  static Capsule around(const RealPoint& point);

  /// Holds what lies between two fractions of the way along.
  Capsule part(const Number& first, const Number& last) const;
  Capsule grown(const Number& margin) const;
};

/// The points p with (p − origin) · normal > 0.
struct HalfPlane {
  Spot origin;
  Spot normal;
  double normal_length = std::hypot(normal.x, normal.y);

  bool surely_holds(const Capsule& capsule) const;
};

/// A part of an obstacle's outline: a vertex, or an obstacle edge without its ends; or nothing.
struct Feature {
  Vertex corner;
  HalfEdge wall;  // It has the obstacle on its left.

  bool valid() const { return corner.valid() || wall.valid(); }

  friend auto operator<=>(const Feature&, const Feature&) = default;
};

/// How near a point is to an obstacle.
struct Proximity {
  Number squared_distance;
  Feature feature;

  friend auto operator<=>(const Proximity&, const Proximity&) = default;
};

/// The obstacle edges of a plane mesh, which must outlive this. Each is the half-edge that has the
/// obstacle on its left, and is called a wall.
class Obstacles {
 public:
  explicit Obstacles(const Dcel& mesh);

  const Dcel& mesh() const { return *mesh_; }
  const HalfEdges& walls() const { return walls_; }

  /// Calls `visit` with each wall that may meet `reach`, those nearest to its spine first. It skips
  /// any group of walls whose capsule is `needless`. What `visit` finds may shrink `reach` and make
  /// more groups needless.
  void search(const Capsule& reach, const std::function<void(HalfEdge)>& visit,
              const std::function<bool(const Capsule&)>& needless = {}) const;

  /// A tie goes to the alphabetically first vertex, or else to the first edge.
  Proximity nearest(const RealPoint& point) const;

 private:
  /// A node of a tree of capsules. Boxes would not work: the box of a long slanting edge, as in a
  /// fan of triangles, holds much of the mesh. A node's first child follows it.
  struct Branch {
    Capsule bounds;
    std::size_t second_child = 0;  // 0 in a leaf.
    HalfEdge wall;
  };

  void build(std::span<Branch> leaves);

  const Dcel* mesh_;
  HalfEdges walls_;
  std::vector<Branch> nodes_;
};

/// The part of `wall` that is nearest to `point`.
Feature facing_part(const Dcel& mesh, HalfEdge wall, const RealPoint& point);

/// The displacement from the origin of `e` to its destination.
inline Point direction(const Dcel& mesh, HalfEdge e) {
  return mesh.position(mesh.dest(e)) - mesh.position(mesh.org(e));
}

inline Number edge_length(const Dcel& mesh, HalfEdge e) { return length(direction(mesh, e)); }

/// The point a fraction of the way along `e`.
inline RealPoint point_along(const Dcel& mesh, HalfEdge e, const Number& fraction) {
  return to_real(mesh.position(mesh.org(e))) + fraction * to_real(direction(mesh, e));
}

}  // namespace showwork::window_offset
