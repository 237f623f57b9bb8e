#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "math/graph/graph.hpp"

namespace showwork::graph_facts {

namespace limits {
inline constexpr std::size_t paths = 100'000;
/// Those of all the paths together.
inline constexpr std::size_t path_edges = 1'000'000;
/// The times that an edge is looked at in finding them.
inline constexpr std::size_t path_work = 50'000'000;
}  // namespace limits

using Nodes = std::vector<NodeId>;

/// Edge i leads from node i to the next, or in a cycle at last back to the first.
struct Walk {
  Nodes nodes;
  std::vector<EdgeId> edges;
  Number cost;
};

/// No path leads from the one to the other.
struct CutOff {
  NodeId from;
  NodeId to;
};

struct Facts {
  std::vector<EdgeId> cheapest;
  std::vector<EdgeId> dearest;
  /// With directions ignored. Each ascends, and they are in the order of their first nodes.
  std::vector<Nodes> pieces;
  /// The first node that is the end of no edge, if there is one.
  NodeId bare;
  /// None if the graph is strongly connected.
  std::optional<CutOff> cut_off;
  /// From its first node in alphabetical order.
  std::optional<Walk> cycle;
  /// Of a directed graph without a cycle: every edge leads forward in it.
  Nodes order;
  /// In a directed graph, the first node that two edges enter, if there is one.
  NodeId shared_child;
  bool is_tree = false;

  bool connected() const { return pieces.size() == 1; }
  bool every_node_has_an_edge() const { return !bare.valid(); }
};

/// `graph` has at least one node. Takes linear time, but for sorting the edges at each node.
Facts facts_of(const Graph& graph);

Graph undirected(const Graph& graph);

/// Ascending, with `start` itself.
Nodes reachable(const Graph& graph, NodeId start);

/// Those that repeat no node, by cost and then alphabetically. Parallel edges make different paths.
/// Throws Error past the limits.
std::vector<Walk> simple_paths(const Graph& graph, NodeId start, NodeId goal);

}  // namespace showwork::graph_facts
