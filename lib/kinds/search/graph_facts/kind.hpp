#pragma once

#include "kinds/framework/toolkit.hpp"
#include "math/graph/graph.hpp"

namespace showwork::graph_facts {

struct Instance : NamedGraph {
  /// Either may be left out, but a goal needs a start.
  NodeId start;
  NodeId goal;

  bool has_start() const { return start.valid(); }
  bool has_goal() const { return goal.valid(); }
  Text name_of(NodeId u) const { return name(names[u]); }
};

/// The names of an edge's two nodes.
using Ends = std::array<std::string, 2>;

inline Shape path_shape() { return shape::path(shape::name()); }

struct PathRow {
  Names path;
  Number cost;

  static constexpr std::tuple fields{field("path", &PathRow::path, path_shape),
                                     field("cost", &PathRow::cost)};
};

struct Answers {
  Answer<Names, "nodes"> nodes;
  Answer<std::vector<Ends>, "edges"> edges;
  Answer<std::vector<Ends>, "cheapest"> cheapest;
  Answer<std::vector<Ends>, "dearest"> dearest;
  Answer<bool, "connected"> connected;
  Answer<bool, "strongly_connected"> strongly_connected;
  Answer<bool, "cyclic"> cyclic;
  Answer<std::optional<Names>, "cycle"> cycle;
  Answer<bool, "tree"> tree;
  Answer<Names, "reachable"> reachable;
  Answer<std::vector<PathRow>, "paths"> paths;
  Answer<std::size_t, "path_count"> path_count;
  Answer<std::optional<Names>, "shortest"> shortest;
  std::vector<Warning> warnings;
};

using Nodes = std::vector<NodeId>;

/// Edge i leads from node i to the next node. The last edge of a cycle leads back to its first
/// node.
struct Walk {
  Nodes nodes;
  std::vector<EdgeId> edges;
  Number cost;
};

struct Facts {
  std::vector<EdgeId> cheapest;
  std::vector<EdgeId> most_expensive;
  /// With directions ignored. Each is sorted, and they are in the order of their first nodes.
  std::vector<Nodes> pieces;
  /// What the course calls connected.
  bool every_node_has_an_edge = true;
  /// No path leads from the first to the second. None if the graph is strongly connected.
  std::optional<std::pair<NodeId, NodeId>> cut_off;
  /// It starts at the node that is first in alphabetical order.
  std::optional<Walk> cycle;
  /// For a directed graph without a cycle, an order in which every edge leads forward.
  Nodes order;
  /// In a directed graph, the first node that two edges enter, if there is one.
  NodeId shared_child;
  bool is_tree = false;

  bool connected() const { return pieces.size() == 1; }
};

/// `graph` must have at least one node.
Facts facts_of(const Graph& graph);
/// Sorted, and including `start`.
Nodes reachable(const Graph& graph, NodeId start);
/// The paths that repeat no node, by cost and then alphabetically. Parallel edges make different
/// paths. There are none if `goal` is not valid. Throws Error if there are too many.
std::vector<Walk> simple_paths(const Graph& graph, NodeId start, NodeId goal);

/// The answers that depend on the directions of the edges, as they would be without any.
Answers ignoring_directions(const Instance& instance);
/// `paths` is not used unless there is a goal.
Answers answers_of(const Instance& instance, const Facts& facts, const std::vector<Walk>& paths);

// Sentences that give the reason for an answer.
Text why_connected(const Instance& instance, const Facts& facts);
Text why_strongly_connected(const Instance& instance, const Facts& facts);
Text why_cyclic(const Instance& instance, const Facts& facts);
Text why_tree(const Instance& instance, const Facts& facts);

// Readers for what students write as a path or a cycle.
/// A cycle's nodes, or its edges in any order.
std::optional<Value> read_cycle(bool directed, Reader& in);
/// A path's nodes, or its edges in order.
std::optional<Value> read_shortest(bool directed, Reader& in);
/// A line for each path, with its cost after it in any usual way: `abd (20)`, `a-b-d = 12 + 8`.
std::optional<Value> read_paths(bool directed, Reader& in);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
/// Says how paths and cycles are drawn in a report.
void illustrate(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::graph_facts
