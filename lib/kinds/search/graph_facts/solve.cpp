#include "kinds/search/graph_facts/kind.hpp"

namespace showwork::graph_facts {
namespace {

constexpr std::size_t most_paths = 100'000;

/// The nodes that `start` reaches and that are not yet `seen`, sorted. It marks them as seen.
Nodes flood(const Graph& graph, NodeId start, NodeMap<bool>& seen) {
  Nodes found{start};
  seen[start] = true;
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Graph::Arc& arc : graph.arcs(found[i])) {
      if (seen[arc.to]) continue;
      seen[arc.to] = true;
      found.push_back(arc.to);
    }
  }
  std::ranges::sort(found);
  return found;
}

Graph undirected(const Graph& graph) {
  return {graph.nodes().size(), graph.edges().items(), Graph::Direction::undirected};
}

std::optional<std::size_t> first_unreached(const Graph& graph, NodeId start) {
  NodeMap<bool> seen(graph.nodes().size());
  flood(graph, start, seen);
  return position_of(seen, false);
}

/// If one node reaches every node, and every node reaches it, the graph is strongly connected.
std::optional<std::pair<NodeId, NodeId>> find_cut_off(const Graph& graph) {
  const NodeId hub(0);
  if (const auto u = first_unreached(graph, hub)) return std::pair(hub, NodeId(*u));
  if (const auto u = first_unreached(graph.reversed(), hub)) return std::pair(NodeId(*u), hub);
  return std::nullopt;
}

/// A node on the trail of a depth-first search.
struct Visit {
  NodeId node;
  EdgeId entered_by;
  std::size_t arcs_tried = 0;
};

Walk cycle_closed_by(const Graph::Arc& back, const std::vector<Visit>& trail) {
  Walk cycle;
  for (auto at = std::ranges::find(trail, back.to, &Visit::node); at != trail.end(); ++at) {
    cycle.nodes.push_back(at->node);
    cycle.edges.push_back(at + 1 == trail.end() ? back.edge : at[1].entered_by);
  }
  const auto first = std::ranges::min_element(cycle.nodes) - cycle.nodes.begin();
  std::ranges::rotate(cycle.nodes, cycle.nodes.begin() + first);
  std::ranges::rotate(cycle.edges, cycle.edges.begin() + first);
  return cycle;
}

/// Depth first, until an edge leads back to the trail. Adds each node to `left` as it is left.
std::optional<Walk> find_cycle(const Graph& graph, Nodes& left) {
  enum class Stage { unseen, on_trail, done };
  NodeMap<Stage> stages(graph.nodes().size());
  std::vector<Visit> trail;
  for (const NodeId root : graph.nodes()) {
    if (stages[root] == Stage::unseen) trail.push_back({root});
    while (!trail.empty()) {
      Visit& visit = trail.back();
      const auto arcs = graph.arcs(visit.node);
      stages[visit.node] = Stage::on_trail;
      if (visit.arcs_tried == arcs.size()) {
        stages[visit.node] = Stage::done;
        left.push_back(visit.node);
        trail.pop_back();
        continue;
      }
      const Graph::Arc& arc = arcs[visit.arcs_tried++];
      if (arc.edge == visit.entered_by) continue;
      if (stages[arc.to] == Stage::on_trail) return cycle_closed_by(arc, trail);
      if (stages[arc.to] == Stage::unseen) trail.push_back({arc.to, arc.edge});
    }
  }
  return std::nullopt;
}

NodeId find_shared_child(const Graph& graph) {
  NodeMap<std::size_t> parents(graph.nodes().size());
  for (const Graph::Edge& edge : graph.edges()) ++parents[edge.to];
  const auto shared = position_where(parents, [](std::size_t count) { return count > 1; });
  return shared ? NodeId(*shared) : NodeId();
}

/// A depth-first search with Johnson's blocking: a node that was a dead end is not entered again
/// until a node that was in its way has left the trail. So each path takes linear time at most.
class PathFinder {
 public:
  PathFinder(const Graph& graph, NodeId goal) : graph_(graph), goal_(goal) {}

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
      spend(4);
      const Graph::Arc& arc = arcs[stop.arcs_tried++];
      if (states_[arc.to] == State::open) enter(arc);
    }
    return std::move(paths_);
  }

 private:
  enum class State { open, on_trail, dead_end };

  struct Stop : Visit {
    std::size_t paths_before;
  };

  void enter(const Graph::Arc& arc) {
    states_[arc.to] = State::on_trail;
    trail_.push_back({{arc.to, arc.edge}, paths_.size()});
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
    if (paths_.size() == most_paths) {
      throw Error(
          R"(the number of paths passes the limit of {}; use fewer edges, or leave out "goal")",
          grouped(most_paths));
    }
    spend(100 * trail_.size());  // Each node of the path is stored, named and printed.
    paths_.push_back(
        {mapped(trail_, &Stop::node), mapped(std::span(trail_).subspan(1), &Stop::entered_by)});
  }

  const Graph& graph_;
  NodeId goal_;
  NodeMap<State> states_{graph_.nodes().size()};
  /// The dead ends that have an edge to each node.
  NodeMap<Nodes> behind_{graph_.nodes().size()};
  std::vector<Stop> trail_;
  std::vector<Walk> paths_;
};

/// The answers that depend on the directions of the edges, with `graph` in place of the instance's.
Answers answers_along(const Instance& instance, const Graph& graph, const Facts& facts) {
  Answers answers{.strongly_connected = !facts.cut_off, .cyclic = facts.cycle.has_value()};
  answers.cycle = facts.cycle ? std::optional(instance.names_of(facts.cycle->nodes)) : std::nullopt;
  if (instance.has_start()) answers.reachable = instance.names_of(reachable(graph, instance.start));
  return answers;
}

Answers with_paths(const Instance& instance, const std::vector<Walk>& paths, Answers answers) {
  if (!instance.has_goal()) return answers;
  answers.paths = mapped(paths, [&](const Walk& path) {
    for (const NodeId u : path.nodes) spend(4 * instance.names[u].size());
    return PathRow{instance.names_of(path.nodes), path.cost};
  });
  answers.path_count = paths.size();
  answers.shortest = paths.empty() ? std::nullopt : std::optional(answers.paths->front().path);
  return answers;
}

}  // namespace

Nodes reachable(const Graph& graph, NodeId start) {
  NodeMap<bool> seen(graph.nodes().size());
  return flood(graph, start, seen);
}

Facts facts_of(const Graph& graph) {
  Facts facts;
  if (const auto& edges = graph.edges(); !edges.empty()) {
    const auto costing = [&](const Number& cost) {
      return filtered(edges.indices(), [&](EdgeId e) { return edges[e].weight == cost; });
    };
    const auto [least, most] = std::ranges::minmax(edges.items(), {}, &Graph::Edge::weight);
    facts.cheapest = costing(least.weight);
    facts.most_expensive = costing(most.weight);
  }
  const Graph both_ways = undirected(graph);
  NodeMap<bool> seen(graph.nodes().size());
  for (const NodeId u : graph.nodes()) {
    if (!seen[u]) facts.pieces.push_back(flood(both_ways, u, seen));
    if (both_ways.arcs(u).empty()) facts.every_node_has_an_edge = false;
  }
  facts.cut_off = find_cut_off(graph);
  Nodes left;
  facts.cycle = find_cycle(graph, left);
  if (graph.directed() && !facts.cycle) facts.order.assign(left.rbegin(), left.rend());
  if (graph.directed()) facts.shared_child = find_shared_child(graph);
  facts.is_tree = facts.connected() && graph.edges().size() + 1 == graph.nodes().size() &&
                  !facts.shared_child.valid();
  return facts;
}

std::vector<Walk> simple_paths(const Graph& graph, NodeId start, NodeId goal) {
  if (!goal.valid()) return {};
  std::vector<Walk> paths = PathFinder(graph, goal).from(start);
  for (Walk& path : paths) {
    for (const EdgeId e : path.edges) path.cost += graph.edges()[e].weight;
  }
  std::ranges::stable_sort(paths, {},
                           [](const Walk& path) { return std::tie(path.cost, path.nodes); });
  return paths;
}

Answers ignoring_directions(const Instance& instance) {
  const Graph graph = undirected(instance.graph);
  Answers answers = answers_along(instance, graph, facts_of(graph));
  // No student has listed more paths than the limits allow.
  try {
    return with_paths(instance, simple_paths(graph, instance.start, instance.goal), answers);
  } catch (const Error&) {
    return answers;
  } catch (const TooMuchWork&) {
    return answers;
  }
}

Answers answers_of(const Instance& instance, const Facts& facts, const std::vector<Walk>& paths) {
  const auto& edges = instance.graph.edges();
  const auto ends = [&](EdgeId e) {
    return Ends{instance.names[edges[e].from], instance.names[edges[e].to]};
  };
  Answers answers = with_paths(instance, paths, answers_along(instance, instance.graph, facts));
  answers.nodes = instance.names.items();
  answers.edges = mapped(edges.indices(), ends);
  answers.cheapest = mapped(facts.cheapest, ends);
  answers.dearest = mapped(facts.most_expensive, ends);
  answers.connected = facts.connected();
  answers.tree = facts.is_tree;
  if (facts.connected() != facts.every_node_has_an_edge) {
    const Text alone =
        compose("{} has no edge, but a single node is one piece.", instance.name_of(NodeId(0)));
    const Text apart =
        compose("every node has an edge, but there are {} pieces.", facts.pieces.size());
    warn(answers, "course-method-differs",
         "The course calls a graph connected if every node has an edge. Here {} For `connected`, "
         "both yes and no are marked right.",
         facts.connected() ? alone : apart);
  }
  return answers;
}

Answers solve(const Instance& instance) {
  return answers_of(instance, facts_of(instance.graph),
                    simple_paths(instance.graph, instance.start, instance.goal));
}

}  // namespace showwork::graph_facts
