#include <algorithm>
#include <string_view>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/strings.hpp"
#include "kinds/search/graph_facts/facts.hpp"

namespace showwork::graph_facts {
namespace {

void check_limit(std::size_t count, std::size_t limit, std::string_view things) {
  if (count <= limit) return;
  throw Error(fmt::format(
      R"(listing the paths from the start to the goal passes the limit of {} {}; use fewer edges, or leave out "goal")",
      grouped(limit), things));
}

/// A depth-first search with Johnson's blocking: a node that proved a dead end is not entered again
/// until a node that was in its way has left the trail. So each path takes linear time at most.
class PathFinder {
 public:
  PathFinder(const Graph& graph, NodeId goal)
      : graph_(graph), goal_(goal), states_(graph.nodes().size()), behind_(graph.nodes().size()) {}

  std::vector<Walk> from(NodeId start) && {
    enter({start, EdgeId()});
    while (!trail_.empty()) {
      Stop& stop = trail_.back();
      const auto arcs = graph_.arcs(stop.node);
      if (stop.node == goal_) record();
      if (stop.node == goal_ || stop.arcs_tried == arcs.size()) {
        leave();
        continue;
      }
      check_limit(++work_, limits::path_work, "steps");
      const Graph::Arc& arc = arcs[stop.arcs_tried++];
      if (states_[arc.to] == State::open) enter(arc);
    }
    return std::move(paths_);
  }

 private:
  enum class State { open, on_trail, dead_end };

  struct Stop {
    NodeId node;
    EdgeId entered_by;
    std::size_t paths_before;
    std::size_t arcs_tried = 0;
  };

  void enter(const Graph::Arc& arc) {
    states_[arc.to] = State::on_trail;
    trail_.push_back({arc.to, arc.edge, paths_.size()});
  }

  void leave() {
    const Stop stop = trail_.back();
    trail_.pop_back();
    if (paths_.size() > stop.paths_before) return reopen(stop.node);
    states_[stop.node] = State::dead_end;
    for (const Graph::Arc& arc : graph_.arcs(stop.node)) behind_[arc.to].push_back(stop.node);
  }

  void reopen(NodeId node) {
    states_[node] = State::open;
    for (Nodes opened{node}; !opened.empty();) {
      Nodes& waiting = behind_[opened.back()];
      opened.pop_back();
      for (const NodeId u : waiting) {
        if (states_[u] != State::dead_end) continue;
        states_[u] = State::open;
        opened.push_back(u);
      }
      waiting.clear();
    }
  }

  void record() {
    check_limit(paths_.size() + 1, limits::paths, "paths");
    check_limit(edges_listed_ += trail_.size() - 1, limits::path_edges, "edges in all");
    Walk& path = paths_.emplace_back();
    for (const Stop& stop : trail_) {
      path.nodes.push_back(stop.node);
      if (stop.entered_by.valid()) path.edges.push_back(stop.entered_by);
    }
  }

  const Graph& graph_;
  NodeId goal_;
  NodeMap<State> states_;
  /// The dead ends that have an edge to each node.
  NodeMap<Nodes> behind_;
  std::vector<Stop> trail_;
  std::vector<Walk> paths_;
  std::size_t work_ = 0;
  std::size_t edges_listed_ = 0;
};

}  // namespace

std::vector<Walk> simple_paths(const Graph& graph, NodeId start, NodeId goal) {
  std::vector<Walk> paths = PathFinder(graph, goal).from(start);
  for (Walk& path : paths) {
    for (const EdgeId e : path.edges) path.cost += graph.edges()[e].weight;
  }
  std::ranges::stable_sort(paths, [](const Walk& a, const Walk& b) {
    const auto order = a.cost <=> b.cost;
    return std::is_eq(order) ? a.nodes < b.nodes : std::is_lt(order);
  });
  return paths;
}

}  // namespace showwork::graph_facts
