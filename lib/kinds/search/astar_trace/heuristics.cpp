#include "kinds/search/astar_trace/heuristics.hpp"

#include <algorithm>

namespace showwork::astar_trace {
namespace {

Number metric(Heuristic heuristic, const RealPoint& offset) {
  static const Number diagonal_excess = sqrt(Number(2)) - 1;
  const Number across = abs(offset.x);
  const Number up = abs(offset.y);
  switch (heuristic) {
    case Heuristic::manhattan: return across + up;
    case Heuristic::chebyshev: return std::max(across, up);
    case Heuristic::octile: return std::max(across, up) + diagonal_excess * std::min(across, up);
    default: return length(offset);
  }
}

/// A place from which the rest of the way has a known estimate.
struct Gate {
  RealPoint position;
  Number onward;
};

/// The teleports' ends, each with the cheapest way to the goal by straight lines and teleports.
std::vector<Gate> gates_of(const NodeMap<RealPoint>& positions, NodeId goal,
                           std::span<const Teleport> teleports) {
  NodeMap<RealPoint> places;
  std::vector<Graph::Edge> hops;
  const NodeId target = places.add(positions[goal]);
  for (const auto& [a, b] : teleports) {
    hops.push_back({places.add(positions[a]), places.add(positions[b]), 0});
  }
  for (const NodeId a : places.indices()) {
    for (const NodeId b : IndexRange<NodeId>(a.value())) {
      hops.push_back({a, b, distance(places[a], places[b])});
    }
  }
  const auto onward =
      distances_from(Graph(places.size(), std::move(hops), Graph::Direction::undirected), target);
  std::vector<Gate> gates;
  for (const NodeId place : places.indices()) {
    if (place != target) gates.push_back({places[place], *onward[place]});
  }
  return gates;
}

Number through_gates(const RealPoint& from, Number best, std::span<const Gate> gates) {
  for (const Gate& gate : gates) {
    // Most gates are plainly too far, which shows without taking a square root.
    const Ball slack = best.rough() - gate.onward.rough();
    const Ball across = from.x.rough() - gate.position.x.rough();
    const Ball up = from.y.rough() - gate.position.y.rough();
    if (slack.sure_sign() < 0 || (across * across + up * up - slack * slack).sure_sign() > 0) {
      continue;
    }
    best = std::min(best, distance(from, gate.position) + gate.onward);
  }
  return best;
}

}  // namespace

NodeMap<Number> estimate(Heuristic heuristic, const NodeMap<RealPoint>& positions, NodeId goal,
                         std::span<const Teleport> teleports) {
  const std::vector<Gate> gates = heuristic == Heuristic::teleport_aware
                                      ? gates_of(positions, goal, teleports)
                                      : std::vector<Gate>();
  NodeMap<Number> h;
  h.reserve(positions.size());
  for (const RealPoint& position : positions) {
    h.add(through_gates(position, metric(heuristic, positions[goal] - position), gates));
  }
  return h;
}

}  // namespace showwork::astar_trace
