#pragma once

#include <functional>
#include <vector>

#include "kinds/navigation/window_offset/budget.hpp"
#include "kinds/navigation/window_offset/capsule_tree.hpp"
#include "kinds/navigation/window_offset/stretch.hpp"
#include "math/mesh/dcel.hpp"

namespace showwork::window_offset {

/// How near a point is to an obstacle.
struct Proximity {
  Feature feature;
  Number squared_distance;
};

/// The obstacle edges of a plane mesh, which must outlive this. Each is the half-edge that has the
/// obstacle on its left, and is called a wall.
class Obstacles {
 public:
  explicit Obstacles(const Dcel& mesh);

  const Dcel& mesh() const { return *mesh_; }
  const std::vector<HalfEdge>& walls() const { return walls_; }

  /// As `CapsuleTree::search`, but `visit` takes a wall. The cost is charged to `budget`, if any.
  void search(const Capsule& reach, const std::function<void(HalfEdge)>& visit,
              const CapsuleTree::Needless& needless = {}, Budget* budget = nullptr) const;

  /// Of several that are as near, the alphabetically first vertex, or else edge.
  Proximity nearest(const RealPoint& point) const;

 private:
  const Dcel* mesh_;
  std::vector<HalfEdge> walls_;
  CapsuleTree tree_;
};

/// The part of `wall` that is nearest to `point`.
Feature facing_part(const Dcel& mesh, HalfEdge wall, const RealPoint& point);

/// The displacement from the origin of `e` to its destination.
inline Point direction(const Dcel& mesh, HalfEdge e) {
  return mesh.position(mesh.dest(e)) - mesh.position(mesh.org(e));
}

/// The point a fraction of the way along `e`.
inline RealPoint point_along(const Dcel& mesh, HalfEdge e, const Number& fraction) {
  return to_real(mesh.position(mesh.org(e))) + fraction * to_real(direction(mesh, e));
}

}  // namespace showwork::window_offset
