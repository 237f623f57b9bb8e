#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "kinds/search/astar_trace/instance.hpp"

namespace showwork::astar_trace {

/// Reopening can take exponentially many stages. This many are allowed beyond one for each node.
inline constexpr std::size_t most_reopenings = 200'000;
/// Of the nodes in a tie, this many are recorded.
inline constexpr std::size_t most_tied = 6;

/// A shorter way to a neighbour, found at some stage.
struct Offer {
  NodeId node;
  Number weight;
  Number d;
  Number priority;
  std::optional<Number> old_d;
  bool was_finished = false;
};

struct Stage {
  NodeId node;
  Number d;
  Number priority;
  /// The nodes that had the least priority, this one first; empty if it stood alone.
  std::vector<NodeId> tied;
  std::vector<Offer> updates;
  /// Offers to finished nodes, turned down because they are not reopened.
  std::vector<Offer> refused;
};

struct Trace {
  Algorithm algorithm;
  std::vector<Stage> stages;
  /// As it stood at the end.
  Search search;
  /// Its cost is d[goal].
  std::optional<Route> route;
};

/// Whether stages hold their ties and offers, or only their node and its values.
enum class Recording { full, brief };

/// Runs the search. The trace refers to `instance`.
Trace run(const Instance& instance, SearchRules rules, Recording recording);

}  // namespace showwork::astar_trace
