#include "kinds/search/astar_trace/audit.hpp"

#include <algorithm>

namespace showwork::astar_trace {
namespace {

bool is_inconsistent(const NodeMap<Number>& h, NodeId from, NodeId to, const Number& weight) {
  // Floating point settles most edges, at a fraction of the cost of adding square roots.
  const int sign = (h[from].rough() - weight.rough() - h[to].rough()).sure_sign();
  return sign != 0 ? sign > 0 : h[from] > weight + h[to];
}

std::optional<Inconsistency> inconsistency_along(const Instance& instance,
                                                 const std::vector<NodeId>& path) {
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Number& weight = *instance.graph().weight(path[i - 1], path[i]);
    if (is_inconsistent(instance.h, path[i - 1], path[i], weight)) {
      return Inconsistency{path[i - 1], path[i], weight};
    }
  }
  return std::nullopt;
}

NodeId find_first_astray(const Graph& graph, const Search& search,
                         const std::vector<NodeId>& path) {
  Number distance;
  for (std::size_t i = 1; i < path.size(); ++i) {
    distance += *graph.weight(path[i - 1], path[i]);
    if (!search.finished(path[i]) || search.d(path[i]) > distance) return path[i];
  }
  return path.back();
}

std::optional<Inconsistency> find_inconsistency(const Instance& instance) {
  if (instance.heuristic == Heuristic::zero) return std::nullopt;
  const Graph& graph = instance.graph();
  for (const auto& [from, to, weight] : graph.edges()) {
    if (is_inconsistent(instance.h, from, to, weight)) return Inconsistency{from, to, weight};
    if (!graph.directed() && is_inconsistent(instance.h, to, from, weight)) {
      return Inconsistency{to, from, weight};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Overestimate> find_overestimate(const Instance& instance, NodeId suspect) {
  const Graph& graph = instance.graph();
  const auto distances = graph.directed() ? distances_from(graph.reversed(), instance.goal)
                                          : distances_from(graph, instance.goal);
  const auto overestimates = [&](NodeId u) {
    return distances[u] && instance.h[u] > *distances[u];
  };
  if (suspect.valid() && overestimates(suspect)) return Overestimate{suspect, *distances[suspect]};
  for (const NodeId u : instance.columns()) {
    if (overestimates(u)) return Overestimate{u, *distances[u]};
  }
  return std::nullopt;
}

bool is_shortest(const Route& route, const Route& shortest) { return route.cost == shortest.cost; }

Audit audit(const Instance& instance, const Trace& trace) {
  const Graph& graph = instance.graph();
  Audit result{.shortest = trace.route, .inconsistency = find_inconsistency(instance)};

  const bool guaranteed = trace.algorithm == Algorithm::dijkstra ||
                          (trace.algorithm == Algorithm::astar && !result.inconsistency);
  if (trace.route && !guaranteed) {
    result.shortest = shortest_route(graph, instance.start, instance.goal);
    // The same sum made twice would compare as a doubtful tie if it is approximate.
    if (result.shortest->nodes == trace.route->nodes) result.shortest = trace.route;
    if (!is_shortest(*trace.route, *result.shortest)) {
      result.first_astray = find_first_astray(graph, trace.search, result.shortest->nodes);
      if (auto edge = inconsistency_along(instance, result.shortest->nodes)) {
        result.inconsistency = edge;
      }
    }
  }
  // A consistent heuristic that does not overestimate at the goal overestimates nowhere.
  if (instance.goal.valid() && (result.inconsistency || instance.h[instance.goal] > 0)) {
    result.overestimate = find_overestimate(instance, result.first_astray);
  }
  return result;
}

}  // namespace showwork::astar_trace
