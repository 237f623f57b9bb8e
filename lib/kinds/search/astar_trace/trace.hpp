#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "kinds/search/astar_trace/instance.hpp"

namespace showwork::astar_trace {

/// Reopening can take exponentially many stages. This many may take a node again.
inline constexpr std::size_t most_reopenings = 200'000;
/// The arcs that those stages may follow.
inline constexpr std::size_t most_arcs_revisited = 2'000'000;
/// With `reopen`, so that those limits are reached soon.
inline constexpr std::size_t most_nodes_reopened = 300'000;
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

/// Picks the next node, of those with the least priority.
using Chooser = std::function<NodeId(const Search&)>;

/// Runs the search, with ties broken by the rules unless `choose` is given. A trace refers to its
/// instance.
Trace run(const Instance& instance, SearchRules rules, Recording recording,
          const Chooser& choose = {});

// The parts of `run`.
Trace begin_trace(const Instance& instance, SearchRules rules);
/// One stage, for a node that has been discovered.
void advance(const Instance& instance, Trace& trace, NodeId u, Recording recording);
/// Takes the way to the goal that is known by now, if any, as the route.
void conclude(const Instance& instance, Trace& trace);

}  // namespace showwork::astar_trace
