#include "kinds/search/astar_trace/draw_graph.hpp"

#include "core/base/strings.hpp"
#include "kinds/search/astar_trace/chart.hpp"
#include "kinds/search/astar_trace/pens.hpp"
#include "output/figure/edge_courses.hpp"

namespace showwork::astar_trace {
namespace {

std::string equation(std::string_view symbol, const Number& value) {
  const std::string text = label_of(value);
  return std::string(symbol) + (text.starts_with("≈") ? "" : "=") + text;
}

Fill fill_during(const Spell& spell) {
  if (spell.finished) return Fill::dark;
  return spell.d ? Fill::light : Fill::white;
}

class GraphArtist {
 public:
  GraphArtist(const Instance& instance, bool with_h)
      : instance_(instance), chart_(chart_of(instance)), with_h_(with_h) {
    drawing_.largest_unit = 1;
  }

  Figure problem() && {
    draw_edges({.line = labelled() ? Line::normal : Line::thin});
    for (const NodeId u : instance_.graph().nodes()) {
      draw_node(u, {is_end(u) ? Line::heavy : Line::normal, Fill::white});
      label_node(u, std::nullopt);
    }
    Text caption = instance_.goal.valid() ? "The start and the goal have heavy rims."
                                          : "The start has a heavy rim.";
    if (labelled()) caption += " Each edge shows its weight.";
    if (labelled() && with_h_) caption += " Beside each node is its $h$-value.";
    return std::move(*this).finish(caption);
  }

  Figure search(const History& history) && {
    draw_edges({.line = Line::thin, .tint = Tint::grey});
    for (const NodeId u : instance_.graph().nodes()) {
      for (const Spell& spell : history.spells[u]) draw_spell(u, spell);
    }
    for (int frame = 0; const NodeId u : history.taken) {
      ++frame;
      drawing_.during({frame, frame});
      draw_node(u, {Line::heavy, Fill::dark});
    }
    drawing_.during(history.path_frames);
    for (std::size_t i = 1; i < history.path.size(); ++i) {
      draw_way(history.path[i - 1], history.path[i], path_pen);
    }

    Text caption = labelled() ? "Arrows from parent to child make the search tree;"
                              : "Firm lines make the search tree;";
    caption += " other edges are thin and pale.";
    if (history.path.size() > 1) caption += " The path is heavy.";
    if (labelled()) {
      caption += " Finished nodes are dark, waiting ones light and undiscovered ones white.";
    }
    return std::move(*this).finish(caption);
  }

 private:
  bool labelled() const { return chart_.names != Chart::Names::none; }
  bool is_end(NodeId u) const { return u == instance_.start || u == instance_.goal; }

  void draw_edges(Pen pen) {
    pen.arrow = instance_.graph().directed();
    for (std::size_t i = 0; i < chart_.edges.size(); ++i) {
      const bool is_teleport = i >= chart_.first_teleport;
      drawing_.line(chart_.courses[i], is_teleport ? teleport_pen : pen);
      if (!labelled()) continue;
      label_course(drawing_, chart_.courses[i],
                   is_teleport ? "teleport" : label_of(chart_.edges[i].weight),
                   {.small = is_teleport});
    }
  }

  void draw_way(NodeId from, NodeId to, Pen pen) {
    pen.arrow = labelled() || instance_.graph().directed();
    drawing_.line(chart_.course(from, to, instance_.graph()), pen);
  }

  void draw_node(NodeId u, Pen pen) {
    if (labelled() || is_end(u)) {
      const bool inside = chart_.names != Chart::Names::beside;
      return drawing_.node(chart_.places[u.value()], inside ? instance_.map.names[u] : "", pen);
    }
    drawing_.dot(chart_.places[u.value()], pen);
  }

  void label_node(NodeId u, const std::optional<Number>& d) {
    if (!labelled()) return;
    std::vector<std::string> facts;
    if (chart_.names == Chart::Names::beside) facts.push_back(instance_.map.names[u]);
    if (d) facts.push_back(equation("d", *d));
    if (with_h_) facts.push_back(equation("h", instance_.h[u]));
    if (facts.empty()) return;
    drawing_.label_near(chart_.places[u.value()], join(facts, ", "),
                        {.tint = Tint::blue, .small = true});
  }

  void draw_spell(NodeId u, const Spell& spell) {
    drawing_.during(spell.frames);
    if (spell.parent.valid()) draw_way(spell.parent, u, tree_pen);
    draw_node(u, {.fill = fill_during(spell)});
    label_node(u, spell.d);
  }

  Figure finish(Text caption) && {
    if (!instance_.teleports.empty()) caption += " A teleport is dashed, and costs nothing.";
    if (!instance_.map.positions.empty() && !chart_.to_scale) {
      caption += " The nodes are not at their coordinates, which are too close to draw.";
    }
    return {{std::move(drawing_)}, std::move(caption)};
  }

  const Instance& instance_;
  SearchChart chart_;
  bool with_h_;
  Drawing drawing_;
};

}  // namespace

bool can_draw_graph(const Instance& instance) {
  constexpr std::size_t most_dots = 300;
  constexpr std::size_t most_lines = 900;
  const Graph& graph = instance.graph();
  return has_room_for_labels(graph) ||
         (!instance.map.positions.empty() && graph.nodes().size() <= most_dots &&
          graph.edges().size() <= most_lines);
}

Figure graph_figure(const Instance& instance, bool with_h) {
  return GraphArtist(instance, with_h).problem();
}

Figure graph_search_figure(const Instance& instance, const History& history, bool with_h) {
  return GraphArtist(instance, with_h).search(history);
}

}  // namespace showwork::astar_trace
