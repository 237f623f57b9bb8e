#pragma once

#include "core/base/index.hpp"
#include "math/geometry/box_tree.hpp"
#include "math/region/region.hpp"

namespace showwork {

/// A position in a list of obstacles.
using ObstacleId = Index<struct ObstacleTag>;
/// Represents everything outside the workspace. It sorts after every obstacle.
inline constexpr ObstacleId walls;

/// An open convex set of placements at which the robot overlaps one obstacle.
struct Blocker {
  Ring ring;
  ObstacleId obstacle;
};

/// The obstacles that the robot meets at one placement. Both lists are in ascending order.
struct Contacts {
  std::vector<ObstacleId> overlapped;
  std::vector<ObstacleId> touched;  // But not overlapped.

  bool collides() const { return !overlapped.empty(); }
};

/// The placements at which a translating robot overlaps nothing; it may touch.
///
/// They are what is left of the plane without the open sums of convex pieces. Unlike a Region, that
/// keeps the slits and the lone points where the robot just fits.
class FreeSpace {
 public:
  /// `reflection` is the robot, reflected in its reference point, which is moved to the origin. It
  /// may be a segment or a point. All polygons must be canonical.
  FreeSpace(const Polygon& reflection, std::span<const Polygon> obstacles,
            const std::optional<Polygon>& workspace);

  Contacts contacts(const Point& placement) const;
  bool is_free(const Point& placement) const { return is_free(Segment{placement, placement}); }
  /// Whether every placement along `move` is free.
  bool is_free(const Segment& move) const;

  const std::vector<Blocker>& blockers() const { return blockers_; }
  /// The positions in `blockers()` of those that may meet `box`.
  std::vector<std::size_t> near(const Box& box) const;

 private:
  bool out_of_bounds(const Point& placement) const;

  std::vector<Blocker> blockers_;
  BoxTree tree_;
  /// With a workspace, a rectangle whose sides the blockers cover. Everything beyond it is blocked
  /// too.
  std::optional<Ring> bounds_;
};

/// A free placement strictly inside `cobstacle`, if there is one: in a slit, or else a lone point.
/// `space` must have only that C-obstacle's obstacle. Takes time quadratic in the blockers' sides.
std::optional<Point> hidden_fit(const FreeSpace& space, const Polygon& cobstacle);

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
