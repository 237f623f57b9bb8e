#include "kinds/search/graph_facts/kind.hpp"
#include "output/figure/chart.hpp"
#include "output/figure/edge_courses.hpp"
#include "output/figure/marks.hpp"

namespace showwork::graph_facts {
namespace {

bool can_draw(const Graph& graph) {
  return has_room_for_labels(graph.nodes().size(), graph.edges().size());
}

Chart chart_for(const Instance& instance) {
  std::vector<NodePair> pairs;
  for (const Graph::Edge& edge : instance.graph.edges()) {
    pairs.emplace_back(edge.from.value(), edge.to.value());
  }
  Spots places;
  for (const RealPoint& position : instance.positions) places.push_back(spot(position));
  return chart_of(instance.names.items(), pairs, std::move(places),
                  instance.start.valid() ? instance.start.value() : 0);
}

Drawing draw_graph(const Instance& instance, const Chart& chart, Pen edge_pen) {
  const Graph& graph = instance.graph;
  Drawing drawing;
  drawing.largest_unit = 1;
  edge_pen.arrow = graph.directed();
  for (const EdgeId e : graph.edges().indices()) {
    drawing.line(chart.courses[e.value()], edge_pen);
    label_course(drawing, chart.courses[e.value()], label_of(graph.edges()[e].weight));
  }
  const bool inside = chart.names == Chart::Names::inside;
  for (const NodeId u : graph.nodes()) {
    const bool is_end = u == instance.start || u == instance.goal;
    drawing.node(chart.places[u.value()], inside ? instance.names[u] : "",
                 {is_end ? Line::heavy : Line::normal, Fill::white});
    if (!inside) drawing.label_near(chart.places[u.value()], instance.names[u], {.bold = true});
  }
  return drawing;
}

void add_walk(Drawing& drawing, const Instance& instance, const Chart& chart, const Walk& walk) {
  for (const EdgeId e : walk.edges) {
    drawing.line(chart.courses[e.value()],
                 {.line = Line::heavy, .tint = Tint::red, .arrow = instance.graph.directed()});
  }
}

Text caption_for(const Instance& instance, Text first) {
  first += "Each edge shows its cost.";
  if (instance.goal.valid()) return first + " The start and the goal have heavy rims.";
  return instance.start.valid() ? first + " The start has a heavy rim." : first;
}

constexpr Pen background_pen{.line = Line::thin, .tint = Tint::grey};

}  // namespace

std::optional<Figure> graph_figure(const Instance& instance) {
  if (!can_draw(instance.graph)) return std::nullopt;
  return Figure{{draw_graph(instance, chart_for(instance), {})}, caption_for(instance, {})};
}

std::optional<Figure> cycle_figure(const Instance& instance, const Walk& cycle) {
  if (!can_draw(instance.graph)) return std::nullopt;
  const Chart chart = chart_for(instance);
  Drawing drawing = draw_graph(instance, chart, background_pen);
  add_walk(drawing, instance, chart, cycle);
  return Figure{{std::move(drawing)}, caption_for(instance, "The cycle is heavy. ")};
}

std::optional<Figure> paths_figure(const Instance& instance, std::span<const Walk> shown) {
  if (!can_draw(instance.graph)) return std::nullopt;
  const Chart chart = chart_for(instance);
  Drawing drawing = draw_graph(instance, chart, background_pen);
  int frame = 1;
  for (const Walk& path : shown) {
    drawing.during({frame, frame});
    add_walk(drawing, instance, chart, path);
    ++frame;
  }
  drawing.during({.from = frame});
  add_walk(drawing, instance, chart, shown.front());
  return Figure{{std::move(drawing)},
                caption_for(instance, "The path is heavy; the last one shown is the shortest. "),
                true};
}

}  // namespace showwork::graph_facts
