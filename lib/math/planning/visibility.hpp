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

}  // namespace showwork
