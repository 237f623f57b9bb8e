#include "output/figure/chart.hpp"

#include "output/figure/edge_courses.hpp"
#include "output/figure/extent.hpp"
#include "output/figure/style.hpp"

namespace showwork {
namespace {

/// Scaled to the usual size of a figure, and up to `stretch` times more one way than the other.
Spots fitted(Spots places, double stretch) {
  const Spot room = usual_size(places.size());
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
      const double straight = half_widths[u] + half_widths[v] - 2 * node_radius;
      if (size_of({std::max(0.0, std::abs(offset.x) - straight), offset.y}) < 3 * node_radius) {
        return false;
      }
    }
  }
  return true;
}

/// With `start` first, so that it comes out on the left.
Spots laid_out(std::size_t node_count, std::vector<NodePair> pairs, std::size_t start) {
  const auto exchange = [&](std::size_t& u) {
    if (u == 0 || u == start) u = start - u;
  };
  for (auto& [from, to] : pairs) {
    exchange(from);
    exchange(to);
  }
  Spots places = lay_out_graph(node_count, pairs);
  std::swap(places.front(), places[start]);
  return fitted(std::move(places), 1.4);
}

}  // namespace

bool has_room_for_labels(std::size_t nodes, std::size_t edges) {
  return nodes <= 30 && edges <= 60;
}

Chart chart_of(std::span<const std::string> names, const std::vector<NodePair>& edges,
               Spots coordinates, std::size_t leftmost) {
  Chart chart{.to_scale = !coordinates.empty()};
  Spots& places = chart.places;
  if (chart.to_scale) places = fitted(std::move(coordinates), 1);
  if (!has_room_for_labels(names.size(), edges.size())) {
    chart.names = Chart::Names::none;
    for (const auto& [from, to] : edges) chart.courses.push_back({places[from], places[to]});
    return chart;
  }

  std::vector<double> half_widths(names.size());
  std::ranges::transform(names, half_widths.begin(),
                         [](const std::string& name) { return node_half_size(name).x; });
  chart.to_scale = chart.to_scale && are_apart(places, std::vector(places.size(), node_radius));
  if (!chart.to_scale) places = laid_out(names.size(), edges, leftmost);
  if (const double widest = std::ranges::max(half_widths);
      widest > 40 || (widest > 12 && !are_apart(places, half_widths))) {
    chart.names = Chart::Names::beside;
    std::ranges::fill(half_widths, node_radius);
  }
  chart.courses = edge_courses(places, half_widths, edges);
  return chart;
}

}  // namespace showwork
