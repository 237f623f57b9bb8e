#include "kinds/search/graph_facts/facts.hpp"

#include <algorithm>

namespace showwork::graph_facts {
namespace {

/// The nodes that `start` reaches and that are not yet `seen`, ascending. It marks them.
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

void find_extremes(const Graph& graph, Facts& facts) {
  const auto& edges = graph.edges();
  if (edges.empty()) return;
  const auto [least, most] = std::ranges::minmax(edges.items(), {}, &Graph::Edge::weight);
  for (const EdgeId e : edges.indices()) {
    if (edges[e].weight == least.weight) facts.cheapest.push_back(e);
    if (edges[e].weight == most.weight) facts.dearest.push_back(e);
  }
}

void find_pieces(const Graph& both_ways, Facts& facts) {
  NodeMap<bool> seen(both_ways.nodes().size());
  for (const NodeId u : both_ways.nodes()) {
    if (!seen[u]) facts.pieces.push_back(flood(both_ways, u, seen));
    if (!facts.bare.valid() && both_ways.arcs(u).empty()) facts.bare = u;
  }
}

NodeId first_unreached(const Graph& graph, NodeId start) {
  NodeMap<bool> seen(graph.nodes().size());
  flood(graph, start, seen);
  for (const NodeId u : graph.nodes()) {
    if (!seen[u]) return u;
  }
  return {};
}

/// If one node reaches all and all reach it, then each reaches every other.
std::optional<CutOff> find_cut_off(const Graph& graph) {
  const NodeId hub(0);
  if (const NodeId u = first_unreached(graph, hub); u.valid()) return CutOff{hub, u};
  if (const NodeId u = first_unreached(graph.reversed(), hub); u.valid()) return CutOff{u, hub};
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
  for (const NodeId u : graph.nodes()) {
    if (parents[u] > 1) return u;
  }
  return {};
}

}  // namespace

Graph undirected(const Graph& graph) {
  return {graph.nodes().size(), graph.edges().items(), Graph::Direction::undirected};
}

Nodes reachable(const Graph& graph, NodeId start) {
  NodeMap<bool> seen(graph.nodes().size());
  return flood(graph, start, seen);
}

Facts facts_of(const Graph& graph) {
  Facts facts;
  find_extremes(graph, facts);
  find_pieces(undirected(graph), facts);
  facts.cut_off = find_cut_off(graph);
  Nodes left;
  facts.cycle = find_cycle(graph, left);
  if (graph.directed()) {
    if (!facts.cycle) facts.order.assign(left.rbegin(), left.rend());
    facts.shared_child = find_shared_child(graph);
  }
  facts.is_tree = facts.connected() && graph.edges().size() + 1 == graph.nodes().size() &&
                  !facts.shared_child.valid();
  return facts;
}

}  // namespace showwork::graph_facts
