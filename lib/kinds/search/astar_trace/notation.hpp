#pragma once

#include "kinds/search/astar_trace/kind.hpp"

// A trace as students write it, in the course's form and in the textbooks'. These throw Misreading.

namespace showwork::astar_trace {

/// What is written for a node. An empty cell and ∞ have neither.
struct NodeValues {
  std::optional<Number> d;
  std::optional<Number> f;
};

/// Where a node's values stand. In a `list`, or in `A(9)`, one number may be its priority. In a
/// `cell` of its own, a name is its parent.
enum class Setting { plain, list, cell };

/// Builds the stages from what a student says of them, in the order that they say it.
class Stages {
 public:
  explicit Stages(const Instance& searched) : instance(searched) {}

  const Instance& instance;
  /// Then `3/7` and `3,7` are two numbers.
  bool has_whole_weights =
      all_of(instance.graph().edges(), [](const auto& edge) { return edge.weight.is_integer(); });

  bool empty() const { return rows_.empty(); }
  bool is_current(const std::string& node) const { return !empty() && rows_.back().node == node; }
  const Number& h(const std::string& node) const { return instance.h[instance.map.find(node)]; }
  Number priority(const std::string& node, const Number& d) const;
  /// What the student last gave the node.
  NodeValues latest(const std::string& node) const;

  void begin(const std::string& node, std::optional<Number> f, std::string_view where);
  /// Takes a closed list. A node that is new in it is the one that this stage processes.
  bool take_closed(Reader& in);
  /// What is offered belongs to the stage that is current when it is next settled.
  void offer(const std::string& node, const NodeValues& values, std::string_view where) {
    offers_.emplace_back(node, values, where);
  }
  void settle();
  /// What follows are the final values, and not updates.
  void end();
  Value finish(const Reader& in);

 private:
  bool is_repeat(const std::string& node, const Number& old, const Number& d) const;

  std::vector<TraceRow> rows_;
  std::vector<Distance> priorities_;
  std::set<std::string> taken_;
  std::map<std::string, NodeValues> latest_{{instance.map.names[instance.start], {0}}};
  std::vector<std::tuple<std::string, NodeValues, std::string_view>> offers_;
  bool is_over_ = false;
};

/// `3`, `3:7`, `3 + 4 = 7`, `g=3, h=4, f=7`, `(3, s)`, `6 -> 5`.
std::optional<NodeValues> read_node_values(Reader& in, const Stages& stages,
                                           const std::string& node, Setting setting);

/// Lines or a table. It also implies `order`, `d` and, if it has the priorities, `f`.
Reading read_trace(const Instance& instance, Reader& in);

/// Each node's parent, from edges that all lead away from the start: `s -> a, a -> b`.
Reading read_tree_edges(const Instance& instance, Reader& in);

}  // namespace showwork::astar_trace
