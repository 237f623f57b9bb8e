#pragma once

#include "math/planning/free_space.hpp"

namespace showwork {

/// What hides one point from another.
struct Obstruction {
  ObstacleId obstacle;
  /// Valid if the line enters no obstacle, but runs along a side that these two share.
  ObstacleId neighbor;
};

/// Lines of sight. A line is clear unless it has a point strictly inside the union of the
/// obstacles.
///
/// That union is not built, because it can be far larger than the obstacles, and does not tell
/// which obstacle is in the way.
class Sight {
 public:
  Sight() : Sight(std::span<const Polygon>()) {}
  explicit Sight(std::span<const Polygon> obstacles);

  /// A line of length 0 is hidden only inside a single obstacle.
  std::optional<Obstruction> obstruction(const Segment& line) const;
  /// The same, for a line of some length whose ends may hold square roots.
  std::optional<Obstruction> obstruction(const RealPoint& from, const RealPoint& to) const;
  bool is_clear(const Segment& line) const { return !obstruction(line); }
  /// Whether the line has a point on a side of any obstacle.
  bool touches(const Segment& line) const;
  /// The obstacles that may hold the point, ascending.
  std::vector<ObstacleId> near(const Point& point) const;

 private:
  template <class Place>
  std::optional<Obstruction> first_obstruction(const Place& from, const Place& to) const;
  template <class Place>
  std::optional<Obstruction> seam_along(const Place& from, const Place& to) const;

  FreeSpace space_;
  std::vector<Segment> sides_;  // Each has its obstacle on the left.
  std::vector<ObstacleId> owners_;
  BoxTree tree_;
};

}  // namespace showwork
