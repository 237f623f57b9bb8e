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

}  // namespace showwork
