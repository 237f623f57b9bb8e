#pragma once

#include "math/planning/free_space.hpp"
#include "math/region/region.hpp"

// What blocks the way from a start to a goal, both of which are free.

namespace showwork {

/// A closed chain of C-obstacles, each overlapping the next, with the start on one side and the
/// goal on the other. One C-obstacle may close the chain alone, or be in it more than once.
struct Barrier {
  struct Joint {
    ObstacleId from;
    ObstacleId to;
    Point point;  // Strictly inside the C-obstacles of both.
  };

  std::vector<ObstacleId> obstacles;  // Ascending. Without any one, the rest make no barrier.
  std::vector<Joint> joints;          // In order along the chain.
};

/// There is one exactly when there is no path.
std::optional<Barrier> find_barrier(const FreeSpace& space, const Point& start, const Point& goal);

/// The point where `path` enters a gap exactly as wide as the robot, if every route between its
/// ends must use such a gap. `roomy` is the part of the free space that has area.
std::optional<Point> forced_squeeze(const Region& roomy, std::span<const Point> path);

}  // namespace showwork
