#pragma once

#include "math/geometry/polygon.hpp"
#include "math/region/region.hpp"

namespace showwork {

/// The placements at which a robot is within a workspace, and how they are found: it must be within
/// the workspace's convex hull, and clear of the parts of the hull that are not workspace.
struct Confinement {
  /// A side of the hull, which has the workspace on its left.
  struct Wall {
    Segment side;
    Point leading_corner;  // Of the robot, from its reference point: the first to meet the wall.

    /// The line that the reference point must not pass.
    Segment moved() const { return {side.from - leading_corner, side.to - leading_corner}; }
  };

  struct Pocket {
    Polygon shape;
    Polygon cobstacle;
  };

  std::vector<Wall> walls;
  /// What the moved walls enclose. An exact fit leaves two corners or one; no fit leaves none.
  Ring within_walls;
  std::vector<Pocket> pockets;
  Region inside;
};

/// `reflection` is as for FreeSpace.
Confinement confine(const Polygon& reflection, const Polygon& workspace);

}  // namespace showwork
