#pragma once

#include "core/base/index.hpp"
#include "core/number/point.hpp"

namespace showwork {

using NodeId = Index<struct NodeTag>;
using EdgeId = Index<struct GraphEdgeTag>;

template <class T>
using NodeMap = IndexedVector<NodeId, T>;

/// A graph with weighted edges. It may have loops and parallel edges.
class Graph {
 public:
  enum class Direction { undirected, directed };

  struct Edge {
    NodeId from;
    NodeId to;
    Number weight;
  };

  /// An edge, seen from a node that it leaves.
  struct Arc {
    NodeId to;
    EdgeId edge;
  };

  Graph() : Graph(0, {}, Direction::undirected) {}
  Graph(std::size_t node_count, std::vector<Edge> edges, Direction direction);

  IndexRange<NodeId> nodes() const { return IndexRange<NodeId>(first_arc_.size() - 1); }
  /// In the order given.
  const IndexedVector<EdgeId, Edge>& edges() const { return edges_; }
  Direction direction() const { return direction_; }
  bool directed() const { return direction_ == Direction::directed; }

  /// Sorted by the node that they lead to, and then by weight.
  std::span<const Arc> arcs(NodeId from) const {
    return {arcs_.data() + first_arc_[from.value()], arcs_.data() + first_arc_[from.value() + 1]};
  }
  const Number& weight(const Arc& arc) const { return edges_[arc.edge].weight; }
  /// The weight of the cheapest edge from one node to the other, or null if there is none.
  const Number* weight(NodeId from, NodeId to) const;

  Graph reversed() const;

 private:
  IndexedVector<EdgeId, Edge> edges_;
  Direction direction_;
  std::vector<std::uint32_t> first_arc_;
  std::vector<Arc> arcs_;
};

/// A graph as a problem gives it. Its nodes are numbered in alphabetical order.
struct NamedGraph {
  Graph graph;
  NodeMap<std::string> names;
  NodeMap<RealPoint> positions;  // Empty if the nodes have no coordinates.

  /// Not valid if no node has that name.
  NodeId find(std::string_view name) const;
  std::vector<std::string> names_of(const std::vector<NodeId>& nodes) const;
};

}  // namespace showwork
