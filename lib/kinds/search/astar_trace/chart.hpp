#pragma once

#include <vector>

#include "kinds/search/astar_trace/instance.hpp"
#include "output/figure/chart.hpp"

namespace showwork::astar_trace {

struct SearchChart : Chart {
  /// The edges that are not teleports, in the graph's order, and then each teleport once.
  std::vector<Graph::Edge> edges;
  std::size_t first_teleport = 0;

  /// The course of the cheapest edge that leads from one node to the other, in that direction.
  Spots course(NodeId from, NodeId to, const Graph& graph) const;
};

/// Whether there is room to write every name and weight.
bool has_room_for_labels(const Graph& graph);

/// A graph without room for labels must have coordinates.
SearchChart chart_of(const Instance& instance);

}  // namespace showwork::astar_trace
