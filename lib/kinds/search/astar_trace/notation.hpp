#pragma once

#include "kinds/search/astar_trace/kind.hpp"

// A trace as students write it, in the course's form and in the textbooks'.

namespace showwork::astar_trace {

/// What is written for a node. An empty cell and ∞ have neither.
struct NodeValues {
  std::optional<Number> d;
  std::optional<Number> f;
};

/// What the numbers beside a node are checked against.
struct NodeFacts {
  const Instance& instance;
  NodeId node;
  /// The d-value that the student last gave it.
  std::optional<Number> old;
  /// Whether all the weights are whole, so that `3/7` and `3,7` are two numbers.
  bool has_whole_weights = false;
  /// Whether it is in an open list or is written `A(9)`, where one number may be its priority.
  bool is_listed = false;
  /// Whether it has a cell to itself, so that a name there is its parent.
  bool is_in_cell = false;

  Number priority(const Number& d) const;
};

/// `3`, `3:7`, `3 + 4 = 7`, `g=3, h=4, f=7`, `(3, s)`, `6 -> 5`. Throws Misreading.
std::optional<NodeValues> read_node_values(Reader& in, const NodeFacts& facts);

/// Lines or a table. It also implies `order`, `d` and, if it has the priorities, `f`. Throws
/// Misreading.
Reading read_trace(const Instance& instance, Reader& in);

/// Each node's parent, from edges that all lead away from the start: `s -> a, a -> b`.
Reading read_tree_edges(const Instance& instance, Reader& in);

}  // namespace showwork::astar_trace
