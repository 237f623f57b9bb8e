#pragma once

#include "math/graph/graph.hpp"

namespace showwork {

/// The nodes that wait to be processed: a binary heap in which a node appears at most once. Unlike
/// std::priority_queue it can change a priority, remove any node and list the nodes that tie.
class Frontier {
 public:
  struct Entry {
    Number priority;
    std::uint32_t rank;  // The lower rank wins a tie.
    NodeId node;
  };

  explicit Frontier(std::size_t node_count) : position_(node_count, absent) {}

  bool empty() const { return heap_.empty(); }
  bool contains(NodeId node) const { return position_[node] != absent; }
  const Entry& first() const { return heap_.front(); }

  /// Up to `most` of the nodes whose priority is the least, in order of rank.
  std::vector<NodeId> tied(std::size_t most) const;

  /// Adds the node, or gives it a new priority.
  void put(Entry entry);
  /// Does nothing if the node is not here.
  void remove(NodeId node);

 private:
  static constexpr std::uint32_t absent = UINT32_MAX;

  /// Moves `entry` to its place in the heap, starting from the empty position `hole`.
  void settle(Entry entry, std::size_t hole);
  void place(Entry entry, std::size_t position);

  std::vector<Entry> heap_;
  NodeMap<std::uint32_t> position_;
};

/// Which priority a search uses: d + h, d or h. They differ in nothing else.
enum class Algorithm { astar, dijkstra, best_first };

/// Any tie that a rule leaves goes to the lower NodeId.
enum class TieRule { lower_id, lower_h, first_discovered };

struct SearchRules {
  Algorithm algorithm = Algorithm::astar;
  TieRule ties = TieRule::lower_id;
  /// Whether a finished node is updated, and so waits again, when a shorter path to it is found.
  bool reopen = false;
};

/// Stands for ∞ as an estimate, and so as a priority. It is more than any sum of numbers that can
/// be read.
const Number& infinite_estimate();
bool is_infinite(const Number& estimate);

/// The search of the course, a stage at a time, so that a caller can record it or steer it:
///
///     Search search(graph, h, rules, start);
///     for (NodeId u; (u = search.next()).valid() && u != goal;) search.process(u);
///
/// Weights must be at least 0. `graph` and `h` must outlive it.
class Search {
 public:
  Search(const Graph& graph, const NodeMap<Number>& h, SearchRules rules, NodeId start);
  /// Dijkstra's algorithm.
  Search(const Graph& graph, NodeId start);

  /// The waiting node with the least priority; not valid if no node is waiting.
  NodeId next() const { return frontier_.empty() ? NodeId() : frontier_.first().node; }
  /// Up to `most` of the waiting nodes of least priority, `next()` first.
  std::vector<NodeId> tied(std::size_t most) const { return frontier_.tied(most); }

  /// Finishes `u`, and lowers the d-value of each neighbour that has a shorter path through `u`.
  void process(NodeId u);

  // The parts of `process`.
  void finish(NodeId u) { frontier_.remove(u); }
  /// The cost of reaching `arc.to` through `u`, if that is strictly less than its d-value.
  std::optional<Number> shorter_way(NodeId u, const Graph::Arc& arc) const;
  bool may_update(NodeId v) const { return rules_.reopen || !finished(v); }
  void update(NodeId v, Number d, NodeId parent);

  bool discovered(NodeId u) const { return labels_[u].discovered; }
  bool finished(NodeId u) const { return discovered(u) && !frontier_.contains(u); }
  // These two are for a node that has been discovered.
  const Number& d(NodeId u) const { return labels_[u].d; }
  Number priority(NodeId u) const;
  /// Not valid for the start, or for a node that has not been discovered.
  NodeId parent(NodeId u) const { return labels_[u].parent; }
  /// The path from the start, along the parents; empty if `u` has not been discovered.
  std::vector<NodeId> path_to(NodeId u) const;

 private:
  struct Label {
    Number d;
    NodeId parent;
    std::uint32_t rank = 0;
    bool discovered = false;
  };

  const Graph* graph_;
  const NodeMap<Number>* h_;
  SearchRules rules_;
  NodeMap<Label> labels_{graph_->nodes().size()};
  Frontier frontier_{labels_.size()};
  std::uint32_t discoveries_ = 0;
};

struct Route {
  std::vector<NodeId> nodes;
  Number cost;
};

/// The sum of the cheapest edges from each node to the next; nothing if some step has no edge.
std::optional<Number> cost_along(const Graph& graph, const std::vector<NodeId>& nodes);

/// A shortest route, if there is any.
std::optional<Route> shortest_route(const Graph& graph, NodeId start, NodeId goal);
/// The same, to the nearest of `goals`, which are in ascending order.
std::optional<Route> shortest_route(const Graph& graph, NodeId start,
                                    std::span<const NodeId> goals);

/// The cost of a shortest route from `start` to each node that has one.
NodeMap<std::optional<Number>> distances_from(const Graph& graph, NodeId start);
/// The same, from the nearest of `starts`. There must be one.
NodeMap<std::optional<Number>> distances_from(const Graph& graph, std::span<const NodeId> starts);

}  // namespace showwork
