#include "kinds/search/astar_trace/chart.hpp"

namespace showwork::astar_trace {
namespace {

void add_edges(SearchChart& chart, const Instance& instance) {
  const Graph& graph = instance.graph();
  chart.edges = graph.edges().items();
  chart.first_teleport =
      chart.edges.size() - instance.teleports.size() * (graph.directed() ? 2 : 1);
  chart.edges.resize(chart.first_teleport);
  for (const auto& [a, b] : instance.teleports) chart.edges.push_back({a, b, 0});
}

}  // namespace

Spots SearchChart::course(NodeId from, NodeId to, const Graph& graph) const {
  const auto arcs = graph.arcs(from);
  std::size_t i = std::ranges::find(arcs, to, &Graph::Arc::to)->edge.value();
  // A directed graph holds each teleport twice.
  if (graph.directed() && i >= first_teleport) i = first_teleport + (i - first_teleport) / 2;
  if (edges[i].from == from) return courses[i];
  return {courses[i].rbegin(), courses[i].rend()};
}

bool has_room_for_labels(const Graph& graph) {
  return showwork::has_room_for_labels(graph.nodes().size(), graph.edges().size());
}

SearchChart chart_of(const Instance& instance) {
  SearchChart chart;
  add_edges(chart, instance);
  std::vector<NodePair> pairs;
  pairs.reserve(chart.edges.size());
  for (const Graph::Edge& edge : chart.edges) {
    pairs.emplace_back(edge.from.value(), edge.to.value());
  }
  Spots places;
  for (const RealPoint& position : instance.map.positions) places.push_back(spot(position));
  static_cast<Chart&>(chart) = showwork::chart_of(instance.map.names.items(), pairs,
                                                  std::move(places), instance.start.value());
  return chart;
}

}  // namespace showwork::astar_trace
