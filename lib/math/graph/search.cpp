#include "math/graph/search.hpp"

namespace showwork {
namespace {

bool before(const Frontier::Entry& a, const Frontier::Entry& b) {
  const auto order = a.priority <=> b.priority;
  return std::is_eq(order) ? a.rank < b.rank : std::is_lt(order);
}

const NodeMap<Number> no_heuristic;

}  // namespace

std::vector<NodeId> Frontier::tied(std::size_t most) const {
  // They form a subtree at the top of the heap, which is walked best first.
  std::vector<NodeId> nodes;
  std::vector<std::size_t> fringe;
  const auto later = [&](std::size_t a, std::size_t b) { return heap_[a].rank > heap_[b].rank; };
  if (!empty()) fringe.push_back(0);
  while (!fringe.empty() && nodes.size() < most) {
    std::ranges::pop_heap(fringe, later);
    const std::size_t position = fringe.back();
    fringe.pop_back();
    nodes.push_back(heap_[position].node);
    for (const std::size_t child : {2 * position + 1, 2 * position + 2}) {
      if (child >= heap_.size() || heap_[child].priority != first().priority) continue;
      fringe.push_back(child);
      std::ranges::push_heap(fringe, later);
    }
  }
  return nodes;
}

void Frontier::put(Entry entry) {
  const std::size_t hole = contains(entry.node) ? position_[entry.node] : heap_.size();
  if (hole == heap_.size()) heap_.emplace_back();
  settle(std::move(entry), hole);
}

void Frontier::remove(NodeId node) {
  if (!contains(node)) return;
  const std::size_t hole = std::exchange(position_[node], absent);
  Entry last = std::move(heap_.back());
  heap_.pop_back();
  if (hole < heap_.size()) settle(std::move(last), hole);
}

void Frontier::settle(Entry entry, std::size_t hole) {
  for (; hole > 0 && before(entry, heap_[(hole - 1) / 2]); hole = (hole - 1) / 2) {
    place(std::move(heap_[(hole - 1) / 2]), hole);
  }
  for (std::size_t child = 2 * hole + 1; child < heap_.size(); child = 2 * hole + 1) {
    if (child + 1 < heap_.size() && before(heap_[child + 1], heap_[child])) ++child;
    if (!before(heap_[child], entry)) break;
    place(std::move(heap_[child]), std::exchange(hole, child));
  }
  place(std::move(entry), hole);
}

void Frontier::place(Entry entry, std::size_t position) {
  position_[entry.node] = static_cast<std::uint32_t>(position);
  heap_[position] = std::move(entry);
}

const Number& infinite_estimate() {
  static const Number value = pow(Rational(10), 250);
  return value;
}

bool is_infinite(const Number& estimate) { return estimate.rough().middle > 1e240; }

Search::Search(const Graph& graph, const NodeMap<Number>& h, SearchRules rules, NodeId start)
    : graph_(&graph), h_(&h), rules_(rules) {
  std::vector<NodeId> by_rank = mapped(graph.nodes(), std::identity());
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
