#pragma once

#include "core/number/point.hpp"
#include "math/graph/graph.hpp"

namespace showwork {

/// A graph as a problem gives it. Its nodes are numbered in alphabetical order.
struct NamedGraph {
  Graph graph;
  NodeMap<std::string> names;
  /// Empty if the nodes have no coordinates.
  NodeMap<RealPoint> positions;

  /// Not valid if no node has that name.
  NodeId find(std::string_view name) const;
  std::vector<std::string> names_of(const std::vector<NodeId>& nodes) const;
};

}  // namespace showwork
