#pragma once

#include <optional>

#include "kinds/search/astar_trace/instance.hpp"
#include "kinds/search/astar_trace/trace.hpp"

// Judging the heuristic, and the path that was found with it.

namespace showwork::astar_trace {

/// h(node) is more than `distance`, the true cost from there to the goal.
struct Overestimate {
  NodeId node;
  Number distance;
};

/// h(from) > weight + h(to).
using Inconsistency = Graph::Edge;

/// Of several faults, each holds the one that best explains a missed shortest path.
struct Audit {
  std::optional<Route> shortest;
  std::optional<Overestimate> overestimate;
  std::optional<Inconsistency> inconsistency;
  /// The first node of the shortest path that the search did not finish with its true distance.
  /// Valid only if the search missed that path's cost.
  NodeId first_astray;
};

Audit audit(const Instance& instance, const Trace& trace);

/// At `suspect`, if h overestimates there. The instance must have a goal.
std::optional<Overestimate> find_overestimate(const Instance& instance, NodeId suspect = {});

bool is_shortest(const Route& route, const Route& shortest);

}  // namespace showwork::astar_trace
