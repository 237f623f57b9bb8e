#include "kinds/search/astar_trace/kind.hpp"
#include "output/figure/chart.hpp"
#include "output/figure/picture.hpp"
#include "output/figure/style.hpp"

namespace showwork::astar_trace {
namespace {

constexpr Pen pale_pen{.line = Line::thin, .tint = Tint::grey};
constexpr Pen teleport_pen{.line = Line::dashed};

/// A run of frames in which nothing changes for a node. Frame k is the state after stage k.
struct Period {
  Frames frames;
  Distance d;
  NodeId parent;
  bool finished = false;

  Fill fill() const {
    if (finished) return Fill::dark;
    return d ? Fill::light : Fill::white;
  }
};

using History = NodeMap<std::vector<Period>>;

/// It is 0 if there are too many stages to step through. Each node then has only its last period.
int last_frame(const Trace& trace) {
  constexpr std::size_t most_frames = 150;
  return trace.stages.size() <= most_frames ? static_cast<int>(trace.stages.size()) : 0;
}

/// The trace must be recorded in full.
History history_of(const Trace& trace) {
  History history(trace.instance.size(), {Period{}});
  history[trace.instance.start].back().d = Number(0);
  int frame = 0;
  // Ends the node's last period, and gives a copy of it that begins at this frame.
  const auto renewed = [&](NodeId u) -> Period& {
    Period& last = history[u].back();
    if (last.frames.from == frame) return last;
    last.frames.to = frame - 1;
    return history[u].emplace_back(changed(last, &Period::frames, Frames{frame}));
  };
  for (const Stage& stage : trace.stages) {
    frame = std::min(frame + 1, last_frame(trace));
    renewed(stage.node).finished = true;
    for (const Offer& update : stage.updates) {
      Period& period = renewed(update.node);
      period = {period.frames, update.d, stage.node};
    }
  }
  return history;
}

/// Draws each period, the node of each stage, and the path. Returns the caption for the path.
template <class Artist>
Text draw_search(const Trace& trace, const History& history, Artist& artist, Drawing& drawing) {
  for (const NodeId u : history.indices()) {
    for (const Period& period : history[u]) {
      drawing.during(period.frames);
      artist.draw_period(u, period);
    }
  }
  for (int frame = 1; frame <= last_frame(trace); ++frame) {
    drawing.during({frame, frame});
    artist.draw_taken(trace.stages[frame - 1].node);
  }
  drawing.during({last_frame(trace)});
  const Nodes path = trace.route ? trace.route->nodes : Nodes();
  for (std::size_t i = 1; i < path.size(); ++i) {
    artist.draw_way(path[i - 1], path[i], {.line = Line::heavy, .tint = Tint::red});
  }
  return when(path.size() > 1, " The path is the thick line.");
}

std::string equation(std::string_view symbol, const Number& value) {
  const std::string text = is_infinite(value) ? "∞" : label_of(value);
  return std::string(symbol) + (text.starts_with("≈") ? "" : "=") + text;
}

class GraphArtist {
 public:
  explicit GraphArtist(const Instance& instance, NodeNote note = NodeNote::none)
      : instance_(instance), graph_(instance.graph()), note_(note) {
    for (const auto& edge : graph_.edges()) ends_.emplace_back(edge.from.value(), edge.to.value());
    ends_.resize(roads_);
    for (const auto& [a, b] : instance.teleports) ends_.emplace_back(a.value(), b.value());
    const auto places = mapped(instance.map.positions, [](const auto& at) { return spot(at); });
    chart_ = chart_of(instance.map.names.items(), ends_, places, instance.start.value());
    drawing_.largest_unit = 1;
  }

  Figure problem() && {
    draw_edges({.line = labelled() ? Line::normal : Line::thin});
    for (const NodeId u : graph_.nodes()) {
      draw_node(u, {instance_.is_end(u) ? Line::heavy : Line::normal, Fill::white});
      label_node(u, std::nullopt);
      drawing_.named_places.push_back({instance_.map.names[u], place(u)});
      if (note_ != NodeNote::position) continue;
      const auto& [x, y] = instance_.map.positions[u];
      annotate(u, "(" + label_of(x) + ", " + label_of(y) + ")");
    }
    const Text ends = compose("The start and the goal{} have thick outlines.",
                              when(instance_.goals.size() > 1, "s"));
    const Text labels = " Each edge shows its weight." +
                        when(note_ == NodeNote::h, " Each node has its $h$-value beside it.") +
                        when(note_ == NodeNote::position, " Each node has its position beside it.");
    return finish((instance_.has_goal() ? ends : "The start has a thick outline.") +
                  when(labelled(), labels));
  }

  Figure search(const Trace& trace) && {
    draw_edges(pale_pen);
    const Text path = draw_search(trace, history_of(trace), *this, drawing_);
    const Text tree = labelled() ? "Arrows from parent to child form the search tree."
                                 : "The darker lines form the search tree.";
    const Text nodes =
        " Finished nodes are dark, waiting nodes are light, and undiscovered nodes are white.";
    return finish(tree + " The other edges are thin and pale." + path + when(labelled(), nodes));
  }

  /// That of the cheapest edge from one node to the other. A step that follows no edge is straight.
  Spots course(NodeId from, NodeId to) const {
    const auto arcs = graph_.arcs(from);
    const auto arc = std::ranges::find(arcs, to, &Graph::Arc::to);
    if (arc == arcs.end()) return {place(from), place(to)};
    std::size_t i = arc->edge.value();
    if (i >= roads_) i = roads_ + (i - roads_) / edges_per_teleport();
    const Spots& line = chart_.courses[i];
    return ends_[i].first == from.value() ? line : Spots(line.rbegin(), line.rend());
  }

  void draw_period(NodeId u, const Period& period) {
    if (period.parent.valid()) draw_way(period.parent, u, {.tint = Tint::blue});
    draw_node(u, {.fill = period.fill()});
    label_node(u, period.d);
  }

  void draw_taken(NodeId u) { draw_node(u, {Line::heavy, Fill::dark}); }

  void draw_way(NodeId from, NodeId to, Pen pen) {
    pen.arrow = labelled() || graph_.directed();
    drawing_.line(course(from, to), pen);
  }

 private:
  bool labelled() const { return chart_.names != Chart::Names::none; }
  bool names_beside() const { return chart_.names == Chart::Names::beside; }
  const Spot& place(NodeId u) const { return chart_.places[u.value()]; }
  std::size_t edges_per_teleport() const { return graph_.directed() ? 2 : 1; }

  void draw_edges(Pen pen) {
    pen.arrow = graph_.directed();
    for (std::size_t i = 0; i < ends_.size(); ++i) {
      const bool is_road = i < roads_;
      const std::string text = is_road ? label_of(graph_.edges()[EdgeId(i)].weight) : "teleport";
      drawing_.line(chart_.courses[i], is_road ? pen : teleport_pen);
      if (labelled()) label_course(drawing_, chart_.courses[i], text, {.small = !is_road});
    }
  }

  void draw_node(NodeId u, Pen pen) {
    if (!labelled() && !instance_.is_end(u)) return drawing_.dot(place(u), pen);
    drawing_.node(place(u), names_beside() ? "" : instance_.map.names[u], pen);
  }

  void annotate(NodeId u, const std::string& text) {
    if (labelled()) drawing_.label_near(place(u), text, {.tint = Tint::blue, .small = true});
  }

  void label_node(NodeId u, const Distance& d) {
    std::vector<std::string> facts;
    if (names_beside()) facts.push_back(instance_.map.names[u]);
    if (d) facts.push_back(equation("d", *d));
    if (note_ == NodeNote::h) facts.push_back(equation("h", instance_.h[u]));
    if (!facts.empty()) annotate(u, join(facts, ", "));
  }

  Figure finish(Text caption) {
    if (!instance_.teleports.empty()) caption += " A teleport is dashed, and costs nothing.";
    if (!instance_.map.positions.empty() && !chart_.to_scale) {
      caption +=
          " The nodes are not drawn at their coordinates, because those are too close together.";
    }
    return {{std::move(drawing_)}, std::move(caption)};
  }

  const Instance& instance_;
  const Graph& graph_;
  NodeNote note_;
  /// The edges that are not teleports. They come first in the graph.
  std::size_t roads_ = graph_.edges().size() - instance_.teleports.size() * edges_per_teleport();
  /// Those of the roads, and then of each teleport once.
  std::vector<NodePair> ends_;
  Chart chart_;
  Drawing drawing_;
};

// In points.
constexpr double widest_board = 310;
constexpr double tallest_board = 190;
constexpr double largest_cell = 36;
constexpr double least_cell_for_values = 21;
constexpr double least_cell_for_every_number = 12;
constexpr double least_cell_for_a_letter = 8;

/// Rows run downwards.
Spot cell_center(std::int64_t column, std::int64_t row) { return spot(Point{column, -row}); }

/// The outline of a block of cells, given its top left and bottom right cells.
Spots block_outline(const Spot& first, const Spot& last) {
  const Spot a = first + Spot{-0.5, 0.5};
  const Spot b = last + Spot{0.5, -0.5};
  return {a, {a.x, b.y}, b, {b.x, a.y}};
}

class GridArtist {
 public:
  explicit GridArtist(const Instance& instance) : instance_(instance), grid_(*instance.grid) {
    drawing_.largest_unit = cell_size_;
  }

  Figure problem() && {
    draw_board();
    return finish(cell_size_ >= least_cell_for_a_letter && instance_.teleports.empty(), {});
  }

  Figure search(const Trace& trace) && {
    const History history = history_of(trace);
    const auto has_room = [&](const std::vector<Period>& periods) {
      const Distance& d = periods.back().d;
      return !d || text_width(spell_rounded(*d, 2), 7.5, false) < 0.6 * cell_size_;
    };
    // The lines of teleports would run through the values.
    numbered_ = instance_.teleports.empty() && cell_size_ >= least_cell_for_values &&
                all_of(history, has_room);
    for (const NodeId u : history.indices()) {
      for (const Period& period : history[u]) {
        drawing_.during(period.frames);
        if (period.d) draw_cell(u, {Line::none, period.fill(), Tint::grey});
      }
    }
    draw_board();
    const Text path = draw_search(trace, history, *this, drawing_);
    const Text shading = " Finished cells are shaded, and waiting cells are shaded more lightly.";
    const Text tree = numbered_ ? " Each cell shows its $d$-value, and an arrow from its parent."
                                : " Thin lines are the search tree.";
    return finish(numbered_, shading + tree + path);
  }

  Spots course(NodeId from, NodeId to) const { return {center(from), center(to)}; }

  void draw_period(NodeId u, const Period& period) {
    if (!period.parent.valid()) return;
    draw_way(period.parent, u, {.line = Line::thin, .tint = Tint::blue});
    if (!numbered_ || instance_.is_goal(u)) return;
    drawing_.label_at(center(u), spell_rounded(*period.d, 2), {.small = true});
  }

  void draw_taken(NodeId u) { draw_cell(u, {Line::heavy}); }

  /// If the cells show numbers, this draws only the part that crosses from one cell to the next.
  void draw_way(NodeId from, NodeId to, Pen pen) {
    const Spot step = center(to) - center(from);
    const double clear = step.y == 0 ? 0.3 : 0.22;
    const Spot inset = numbered_ ? clear * step : Spot{0, 0};
    pen.arrow = numbered_;
    drawing_.line({center(from) + inset, center(to) - inset}, pen);
  }

 private:
  Spot center(NodeId u) const {
    const auto [column, row] = spot(instance_.map.positions[u]);
    return {column, -row};
  }

  void draw_cell(NodeId u, Pen pen) { drawing_.region({block_outline(center(u), center(u))}, pen); }

  void draw_board() {
    const Spots border = block_outline({0, 0}, cell_center(grid_.width() - 1, grid_.height() - 1));
    const std::int64_t every = cell_size_ < least_cell_for_every_number ? 5 : 1;
    const double margin = 0.5 + 8 / cell_size_;
    const Lettering number{.tint = Tint::grey, .small = true};
    drawing_.during({});
    for (std::int64_t column = 0; column < grid_.width(); ++column) {
      const double x = cell_center(column, 0).x;
      drawing_.line({{x - 0.5, border[0].y}, {x - 0.5, border[2].y}}, pale_pen);
      if (column % every == 0) drawing_.label_at({x, margin}, std::to_string(column), number);
    }
    for (std::int64_t row = 0; row < grid_.height(); ++row) {
      const double y = cell_center(0, row).y;
      drawing_.line({{border[0].x, y + 0.5}, {border[2].x, y + 0.5}}, pale_pen);
      if (row % every == 0) drawing_.label_at({-margin, y}, std::to_string(row), number);
      draw_walls(row);
    }
    drawing_.region({border}, {});
    for (const NodeId u : instance_.graph().nodes()) {
      drawing_.named_places.push_back({instance_.map.names[u], center(u)});
    }
    for (const auto& [a, b] : instance_.teleports) {
      drawing_.line(course(a, b), teleport_pen);
      for (const Spot& end : course(a, b)) drawing_.dot(end);
    }
  }

  /// Walls side by side are one block.
  void draw_walls(std::int64_t row) {
    for (std::int64_t column = 0; column < grid_.width(); ++column) {
      const std::int64_t first = column;
      while (column < grid_.width() && !grid_.is_open(column, row)) ++column;
      const Spots block = block_outline(cell_center(first, row), cell_center(column - 1, row));
      if (column > first) drawing_.region({block}, {Line::thin, Fill::solid});
    }
  }

  /// Marks the two ends. A `bare` letter hides no wall, but needs a clear cell.
  Figure finish(bool bare, const Text& more) {
    drawing_.during({});
    for (const NodeId u : instance_.columns()) {
      if (!instance_.is_end(u)) continue;
      const char* letter = u == instance_.start ? "S" : "G";
      if (bare) {
        drawing_.label_at(center(u), letter, {.bold = true});
      } else {
        drawing_.node(center(u), letter);
      }
    }
    Text caption = "S is the start. Walls are black.";
    if (instance_.has_goal() && instance_.goals != Nodes{instance_.start}) {
      caption = compose("S is the start and G is {} goal. Walls are black.",
                        instance_.goals.size() > 1 ? "a" : "the");
    }
    if (!instance_.teleports.empty()) caption += " A teleport is dashed.";
    return {{std::move(drawing_)}, caption + more};
  }

  const Instance& instance_;
  const Grid& grid_;
  double cell_size_ = std::min({largest_cell, widest_board / static_cast<double>(grid_.width()),
                                tallest_board / static_cast<double>(grid_.height())});
  bool numbered_ = false;
  Drawing drawing_;
};

bool can_draw(const Instance& instance) {
  const auto& grid = instance.grid;
  if (grid) return grid->width() <= 64 && grid->height() <= 40 && instance.teleports.size() <= 20;
  const std::size_t edges = instance.graph().edges().size();
  return has_room_for_labels(instance.size(), edges) ||
         (!instance.map.positions.empty() && instance.size() <= 300 && edges <= 900);
}

/// A crowded figure, or one that is wider than the page, is worse than none.
std::optional<Figure> if_readable(Figure figure) {
  constexpr std::size_t most_crowded = 4;
  constexpr double widest = 470;
  const Picture picture = lay_out(figure.panels);
  if (picture.crowded > most_crowded || picture.width > widest) return std::nullopt;
  return figure;
}

}  // namespace

std::optional<Figure> problem_figure(const Instance& instance, NodeNote note) {
  if (!can_draw(instance)) return std::nullopt;
  return if_readable(instance.grid ? GridArtist(instance).problem()
                                   : GraphArtist(instance, note).problem());
}

std::optional<Figure> search_figure(const Trace& trace) {
  const Instance& instance = trace.instance;
  if (!can_draw(instance)) return std::nullopt;
  const bool no_h = trace.algorithm == Algorithm::dijkstra || instance.heuristic == Heuristic::zero;
  const NodeNote note = no_h ? NodeNote::none : NodeNote::h;
  Figure figure = instance.grid ? GridArtist(instance).search(trace)
                                : GraphArtist(instance, note).search(trace);
  figure.caption = compose("{}. {}", algorithm_title(trace.algorithm), figure.caption);
  figure.follows_table = last_frame(trace) > 0;
  return if_readable(std::move(figure));
}

Illustrator path_drawn(const Instance& instance) {
  const auto strokes = [&instance](const Value& path) {
    const Nodes nodes = mapped(path.list(), [&](const Value& word) { return instance.node(word); });
    const auto by = [&](const auto& artist) {
      const auto step = [&](std::size_t i) { return artist.course(nodes[i], nodes[i + 1]); };
      return mapped_up_to(nodes.empty() ? 0 : nodes.size() - 1, step);
    };
    return instance.grid ? by(GridArtist(instance)) : by(GraphArtist(instance));
  };
  return drawn_on([&instance] { return problem_figure(instance, NodeNote::none); }, strokes);
}

}  // namespace showwork::astar_trace
