#pragma once

#include "math/graph/graph.hpp"
#include "math/planning/free_space.hpp"

namespace showwork {

/// The start, the goal and the free corners that a path could bend around, linked where the
/// straight move between them is free. It holds every shortest path.
struct VisibilityGraph {
  NodeMap<Point> places;  // In the order of `lower`.
  NodeId start;
  NodeId goal;
  Graph graph;
};

enum class Links {
  all,
  /// Only those that graze the corner at each end. No other is on a shortest path.
  tangent,
};

/// `start` and `goal` must be free. May throw TooMuchWork.
VisibilityGraph visibility_graph(const FreeSpace& space, const Point& start, const Point& goal,
                                 Links links);

struct Path {
  std::vector<Point> corners;
  Number length;
};

/// Of the shortest paths, the one with the fewest corners; of those, the one whose first corner
/// that differs is `lower`.
std::optional<Path> shortest_path(const VisibilityGraph& visibility);

// What blocks the way from a start to a goal, both of which are free.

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
