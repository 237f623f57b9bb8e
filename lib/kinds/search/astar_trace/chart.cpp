#include "kinds/search/astar_trace/chart.hpp"

#include "figure/edge_courses.hpp"
#include "figure/extent.hpp"
#include "figure/style.hpp"

namespace showwork::astar_trace {
namespace {

// As a figure sets a node.
constexpr double radius = 9;
double half_width_of(std::string_view name) {
  return std::max(radius, text_width(name, 9.5, false) / 2 + 4);
}

/// Scaled to the usual size of a figure, and up to `stretch` times more one way than the other.
Spots fitted(Spots places, double stretch) {
  const Spot room = places.size() > 10 ? Spot{385, 290} : Spot{310, 190};
  Extent whole;
  for (const Spot& place : places) whole.add(place);
  const Spot size = whole.size();
  if (size == Spot{0, 0}) return {places.size(), size};
  const double across = size.x > 0 ? room.x / size.x : HUGE_VAL;
  const double up = size.y > 0 ? room.y / size.y : HUGE_VAL;
  for (Spot& place : places) {
    const Spot offset = place - whole.low;
    place = {std::min(across, stretch * up) * offset.x, std::min(up, stretch * across) * offset.y};
  }
  return places;
}

/// Whether an edge would show between any two nodes.
bool are_apart(const Spots& places, const std::vector<double>& half_widths) {
  for (std::size_t u = 0; u < places.size(); ++u) {
    for (std::size_t v = 0; v < u; ++v) {
      const Spot offset = places[u] - places[v];
      const double straight = half_widths[u] + half_widths[v] - 2 * radius;
      if (size_of({std::max(0.0, std::abs(offset.x) - straight), offset.y}) < 3 * radius) {
        return false;
      }
    }
  }
  return true;
}

/// With the start first, so that it comes out on the left.
Spots laid_out(const Instance& instance, std::vector<NodePair> pairs) {
  const std::size_t start = instance.start.value();
  const auto exchange = [&](std::size_t& u) {
    if (u == 0 || u == start) u = start - u;
  };
  for (auto& [from, to] : pairs) {
    exchange(from);
    exchange(to);
  }
  Spots places = lay_out_graph(instance.map.names.size(), pairs);
  std::swap(places.front(), places[start]);
  return fitted(std::move(places), 1.4);
}

void add_edges(Chart& chart, const Instance& instance) {
  const Graph& graph = instance.graph();
  chart.edges = graph.edges().items();
  chart.first_teleport =
      chart.edges.size() - instance.teleports.size() * (graph.directed() ? 2 : 1);
  chart.edges.resize(chart.first_teleport);
  for (const auto& [a, b] : instance.teleports) chart.edges.push_back({a, b, 0});
}

}  // namespace

Spots Chart::course(NodeId from, NodeId to, const Graph& graph) const {
  const auto arcs = graph.arcs(from);
  std::size_t i = std::ranges::find(arcs, to, &Graph::Arc::to)->edge.value();
  // A directed graph holds each teleport twice.
  if (graph.directed() && i >= first_teleport) i = first_teleport + (i - first_teleport) / 2;
  if (edges[i].from == from) return courses[i];
  return {courses[i].rbegin(), courses[i].rend()};
}

bool has_room_for_labels(const Graph& graph) {
  return graph.nodes().size() <= 30 && graph.edges().size() <= 60;
}

Chart chart_of(const Instance& instance) {
  Chart chart;
  add_edges(chart, instance);
  std::vector<NodePair> pairs;
  pairs.reserve(chart.edges.size());
  for (const Graph::Edge& edge : chart.edges) {
    pairs.emplace_back(edge.from.value(), edge.to.value());
  }
  Spots places;
  for (const RealPoint& position : instance.map.positions) places.push_back(spot(position));
  if (!places.empty()) places = fitted(std::move(places), 1);

  if (!has_room_for_labels(instance.graph())) {
    chart.names = Chart::Names::none;
    chart.to_scale = true;
    for (const auto& [from, to] : pairs) chart.courses.push_back({places[from], places[to]});
    chart.places = NodeMap<Spot>(std::move(places));
    return chart;
  }

  std::vector<double> half_widths;
  for (const std::string& name : instance.map.names) half_widths.push_back(half_width_of(name));
  chart.to_scale = !places.empty() && are_apart(places, std::vector(places.size(), radius));
  if (!chart.to_scale) places = laid_out(instance, pairs);
  if (const double widest = std::ranges::max(half_widths);
      widest > 40 || (widest > 12 && !are_apart(places, half_widths))) {
    chart.names = Chart::Names::beside;
    std::ranges::fill(half_widths, radius);
  }
  chart.courses = edge_courses(places, half_widths, pairs);
  chart.places = NodeMap<Spot>(std::move(places));
  return chart;
}

}  // namespace showwork::astar_trace
