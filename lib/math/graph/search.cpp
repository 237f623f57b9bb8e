#include "math/graph/search.hpp"

namespace showwork {
namespace {

const NodeMap<Number> no_heuristic;

}  // namespace

const Number& infinite_estimate() {
  static const Number value = pow(Rational(10), 250);
  return value;
}

bool is_infinite(const Number& estimate) { return estimate.rough().middle > 1e240; }

Search::Search(const Graph& graph, const NodeMap<Number>& h, SearchRules rules, NodeId start)
    : graph_(&graph),
      h_(&h),
      rules_(rules),
      labels_(graph.nodes().size()),
      frontier_(graph.nodes().size()) {
  std::vector<NodeId> by_rank;
  by_rank.reserve(labels_.size());
  for (const NodeId u : graph.nodes()) by_rank.push_back(u);
  if (rules.ties == TieRule::lower_h) {
    std::ranges::stable_sort(by_rank, [&](NodeId a, NodeId b) { return h[a] < h[b]; });
  }
  for (std::uint32_t rank = 0; const NodeId u : by_rank) labels_[u].rank = rank++;
  update(start, 0, NodeId());
}

Search::Search(const Graph& graph, NodeId start)
    : Search(graph, no_heuristic, {.algorithm = Algorithm::dijkstra}, start) {}

void Search::process(NodeId u) {
  finish(u);
  for (const Graph::Arc& arc : graph_->arcs(u)) {
    if (!may_update(arc.to)) continue;
    if (auto shorter = shorter_way(u, arc)) update(arc.to, *std::move(shorter), u);
  }
}

void Search::finish(NodeId u) { frontier_.remove(u); }

std::optional<Number> Search::shorter_way(NodeId u, const Graph::Arc& arc) const {
  // Going straight back never helps, and with approximate d-values it could look like a tie.
  if (arc.to == u || arc.to == parent(u)) return std::nullopt;
  Number through = d(u) + graph_->weight(arc);
  if (discovered(arc.to) && through >= d(arc.to)) return std::nullopt;
  return through;
}

void Search::update(NodeId v, Number d, NodeId parent) {
  Label& label = labels_[v];
  if (!label.discovered && rules_.ties == TieRule::first_discovered) label.rank = discoveries_++;
  label = {std::move(d), parent, label.rank, true};
  frontier_.put({priority(v), label.rank, v});
}

Number Search::priority(NodeId u) const {
  switch (rules_.algorithm) {
    case Algorithm::dijkstra: return d(u);
    case Algorithm::best_first: return (*h_)[u];
    default: return is_infinite((*h_)[u]) ? (*h_)[u] : d(u) + (*h_)[u];
  }
}

std::vector<NodeId> Search::path_to(NodeId u) const {
  std::vector<NodeId> path;
  // A caller's own updates can make the parents form a cycle.
  for (; u.valid() && discovered(u) && path.size() < labels_.size(); u = parent(u)) {
    path.push_back(u);
  }
  std::ranges::reverse(path);
  return path;
}

std::optional<Number> cost_along(const Graph& graph, const std::vector<NodeId>& nodes) {
  Number cost;
  for (std::size_t i = 1; i < nodes.size(); ++i) {
    const Number* weight = graph.weight(nodes[i - 1], nodes[i]);
    if (weight == nullptr) return std::nullopt;
    cost += *weight;
  }
  return cost;
}

std::optional<Route> shortest_route(const Graph& graph, NodeId start, NodeId goal) {
  return shortest_route(graph, start, std::span(&goal, 1));
}

std::optional<Route> shortest_route(const Graph& graph, NodeId start,
                                    std::span<const NodeId> goals) {
  Search search(graph, start);
  for (NodeId u; (u = search.next()).valid(); search.process(u)) {
    if (std::ranges::binary_search(goals, u)) return Route{search.path_to(u), search.d(u)};
  }
  return std::nullopt;
}

NodeMap<std::optional<Number>> distances_from(const Graph& graph, NodeId start) {
  return distances_from(graph, std::span(&start, 1));
}

NodeMap<std::optional<Number>> distances_from(const Graph& graph, std::span<const NodeId> starts) {
  Search search(graph, starts.front());
  for (const NodeId start : starts.subspan(1)) search.update(start, 0, NodeId());
  NodeMap<std::optional<Number>> distances(graph.nodes().size());
  for (NodeId u; (u = search.next()).valid(); search.process(u)) distances[u] = search.d(u);
  return distances;
}

}  // namespace showwork
