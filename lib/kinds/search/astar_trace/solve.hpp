#pragma once

#include "kinds/search/astar_trace/kind.hpp"

namespace showwork::astar_trace {

/// Each node's estimate of its distance to the nearest of `goals`, by one of the heuristics that
/// use coordinates.
NodeMap<Number> estimate(Heuristic heuristic, const NodeMap<RealPoint>& positions,
                         std::span<const NodeId> goals, std::span<const Teleport> teleports);

/// At most this many nodes of a tie are recorded.
inline constexpr std::size_t most_tied = 6;

/// A shorter path to a neighbour, found at some stage.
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
  /// The nodes that had the least priority, this one first; empty if there was no tie.
  std::vector<NodeId> tied;
  std::vector<Offer> updates;
  /// Offers to finished nodes, which are refused because they are not reopened.
  std::vector<Offer> refused;
};

/// Whether stages hold their ties and offers, or only their node and its values.
enum class Recording { full, brief };

struct Trace {
  Algorithm algorithm;
  Recording recording;
  std::vector<Stage> stages;
  /// Its state after the last stage.
  Search search;
  /// Its cost is the d-value of the goal that it reaches.
  std::optional<Route> route;
};

/// Picks one of the nodes that have the least priority.
using Chooser = std::function<NodeId(const Search&)>;

/// Runs the search, with ties broken by the rules unless `choose` is given. A trace refers to its
/// instance.
Trace run(const Instance& instance, SearchRules rules, Recording recording,
          const Chooser& choose = {});

// The parts of `run`.
Trace begin_trace(const Instance& instance, SearchRules rules, Recording recording);
/// One stage, for a node that has been discovered.
void advance(const Instance& instance, Trace& trace, NodeId u);
/// Sets the route, if a path to a goal is known by now: the goal that was processed, or else the
/// nearest.
void conclude(const Instance& instance, Trace& trace);

/// h(node) is more than `distance`, the true cost from the node to the goal.
struct Overestimate {
  NodeId node;
  Number distance;
};

/// h(from) > weight + h(to).
using Inconsistency = Graph::Edge;

/// A check of the heuristic, and of the path that was found with it. If there are several faults,
/// it holds those that best explain a missed shortest path.
struct Audit {
  std::optional<Route> shortest;
  std::optional<Overestimate> overestimate;
  std::optional<Inconsistency> inconsistency;
  /// The first node of the shortest path that the search did not finish with its true distance.
  /// Valid only if the search missed that path's cost.
  NodeId first_wrong;
};

/// Prefers `suspect`, if h overestimates there. The instance must have a goal.
std::optional<Overestimate> find_overestimate(const Instance& instance, NodeId suspect = {});
Audit audit(const Instance& instance, const Trace& trace);
std::vector<Warning> warnings(const Instance& instance, const Trace& trace, const Audit& audit);

/// The trace of the algorithm that is asked for, and then any that it is compared with.
std::vector<Trace> run_all(const Instance& instance, Recording recording);
/// `order`, `f`, `d` and `parent`; `path` and `cost` if there is a goal; and `trace` if it is
/// recorded in full.
Answers answers_of(const Instance& instance, const Trace& trace);
/// Every answer, from what `run_all` gives and the audit of its first trace.
Answers answers_of(const Instance& instance, std::span<const Trace> traces, const Audit& audit);
ComparisonRow comparison_row(const Trace& trace);

/// Adds the course's table. Its narrow form has a line for each stage, which lists the updates.
void add_stage_table(Steps& steps, const Instance& instance, const Trace& trace);
/// The search tree and the path, with a frame for each row of the stage table. Nothing if the
/// problem is too large or too crowded to draw.
std::optional<Figure> search_figure(const Instance& instance, const Trace& trace);

}  // namespace showwork::astar_trace
