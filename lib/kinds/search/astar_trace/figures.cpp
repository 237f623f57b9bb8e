
#include "kinds/search/astar_trace/solve.hpp"
#include "output/figure/chart.hpp"
#include "output/figure/edge_courses.hpp"
#include "output/figure/picture.hpp"
#include "output/figure/style.hpp"

namespace showwork::astar_trace {
namespace {

constexpr Pen tree_pen{.tint = Tint::blue, .arrow = true};
constexpr Pen path_pen{.line = Line::heavy, .tint = Tint::red, .arrow = true};
constexpr Pen teleport_pen{.line = Line::dashed};

/// A run of frames in which nothing changes for a node.
struct Period {
  Frames frames;
  /// None until it is discovered.
  std::optional<Number> d;
  NodeId parent;
  bool finished = false;
};

/// A search as a figure shows it. Frame k is the state after stage k.
struct History {
  NodeMap<std::vector<Period>> periods;
  /// The node of each stage; empty if the search has too many to step through, in which case each
  /// node has only its last period.
  std::vector<NodeId> taken;
  std::vector<NodeId> path;
  Frames path_frames;
};

/// Ends the last period, and gives a copy of it that begins at this frame.
Period& begin_period(std::vector<Period>& periods, int frame) {
  if (periods.back().frames.from == frame) return periods.back();
  Period next = periods.back();
  next.frames.from = frame;
  periods.back().frames.to = frame - 1;
  return periods.emplace_back(std::move(next));
}

/// The trace must be recorded in full.
History history_of(const Instance& instance, const Trace& trace) {
  History history{.periods = NodeMap<std::vector<Period>>(instance.map.names.size(), {Period{}})};
  constexpr std::size_t most_frames = 150;
  const bool stepped = trace.stages.size() <= most_frames;
  history.periods[instance.start].back().d = Number(0);
  int frame = 0;
  for (const Stage& stage : trace.stages) {
    if (stepped) {
      ++frame;
      history.taken.push_back(stage.node);
    }
    begin_period(history.periods[stage.node], frame).finished = true;
    for (const Offer& update : stage.updates) {
      Period& period = begin_period(history.periods[update.node], frame);
      period = {period.frames, update.d, stage.node};
    }
  }
  if (trace.route) history.path = trace.route->nodes;
  history.path_frames.from = frame;
  return history;
}

std::string equation(std::string_view symbol, const Number& value) {
  const std::string text = is_infinite(value) ? "∞" : label_of(value);
  return std::string(symbol) + (text.starts_with("≈") ? "" : "=") + text;
}

Fill fill_during(const Period& period) {
  if (period.finished) return Fill::dark;
  return period.d ? Fill::light : Fill::white;
}

class GraphArtist {
 public:
  GraphArtist(const Instance& instance, bool with_h)
      : instance_(instance),
        edges_(instance.graph().edges().items()),
        first_teleport_(edges_.size() -
                        instance.teleports.size() * (instance.graph().directed() ? 2 : 1)),
        with_h_(with_h) {
    edges_.resize(first_teleport_);
    for (const auto& [a, b] : instance.teleports) edges_.push_back({a, b, 0});
    std::vector<NodePair> pairs;
    pairs.reserve(edges_.size());
    for (const Graph::Edge& edge : edges_) pairs.emplace_back(edge.from.value(), edge.to.value());
    Spots places;
    for (const RealPoint& position : instance.map.positions) places.push_back(spot(position));
    chart_ = chart_of(instance.map.names.items(), pairs, std::move(places), instance.start.value());
    drawing_.largest_unit = 1;
  }

  Figure problem(bool with_positions) && {
    draw_edges({.line = labelled() ? Line::normal : Line::thin});
    for (const NodeId u : instance_.graph().nodes()) {
      draw_node(u, {is_end(u) ? Line::heavy : Line::normal, Fill::white});
      label_node(u, std::nullopt);
      drawing_.named_places.push_back({instance_.map.names[u], chart_.places[u.value()]});
      if (!with_positions || !labelled()) continue;
      const auto& [x, y] = instance_.map.positions[u];
      drawing_.label_near(chart_.places[u.value()], "(" + label_of(x) + ", " + label_of(y) + ")",
                          {.tint = Tint::blue, .small = true});
    }
    Text caption = instance_.has_goal() ? compose("The start and the goal{} have thick outlines.",
                                                  instance_.goals.size() > 1 ? "s" : "")
                                        : "The start has a thick outline.";
    if (labelled()) caption += " Each edge shows its weight.";
    if (labelled() && with_h_) caption += " Each node has its $h$-value beside it.";
    if (labelled() && with_positions) caption += " Each node has its position beside it.";
    return std::move(*this).finish(caption);
  }

  Figure search(const History& history) && {
    draw_edges({.line = Line::thin, .tint = Tint::grey});
    for (const NodeId u : instance_.graph().nodes()) {
      for (const Period& period : history.periods[u]) draw_period(u, period);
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

    Text caption = labelled() ? "Arrows from parent to child form the search tree."
                              : "The darker lines form the search tree.";
    caption += " The other edges are thin and pale.";
    if (history.path.size() > 1) caption += " The path is the thick line.";
    if (labelled()) {
      caption +=
          " Finished nodes are dark, waiting nodes are light, and undiscovered nodes are white.";
    }
    return std::move(*this).finish(caption);
  }

  /// A step that follows no edge is straight.
  Spots step(NodeId from, NodeId to) const {
    if (instance_.graph().weight(from, to) != nullptr) return course(from, to);
    return {chart_.places[from.value()], chart_.places[to.value()]};
  }

 private:
  bool labelled() const { return chart_.names != Chart::Names::none; }
  bool is_end(NodeId u) const { return u == instance_.start || instance_.is_goal(u); }

  void draw_edges(Pen pen) {
    pen.arrow = instance_.graph().directed();
    for (std::size_t i = 0; i < edges_.size(); ++i) {
      const bool is_teleport = i >= first_teleport_;
      drawing_.line(chart_.courses[i], is_teleport ? teleport_pen : pen);
      if (!labelled()) continue;
      label_course(drawing_, chart_.courses[i],
                   is_teleport ? "teleport" : label_of(edges_[i].weight), {.small = is_teleport});
    }
  }

  /// The course of the cheapest edge that leads from one node to the other, in that direction.
  Spots course(NodeId from, NodeId to) const {
    const Graph& graph = instance_.graph();
    const auto arcs = graph.arcs(from);
    std::size_t i = std::ranges::find(arcs, to, &Graph::Arc::to)->edge.value();
    // A directed graph holds each teleport twice.
    if (graph.directed() && i >= first_teleport_) i = first_teleport_ + (i - first_teleport_) / 2;
    if (edges_[i].from == from) return chart_.courses[i];
    return {chart_.courses[i].rbegin(), chart_.courses[i].rend()};
  }

  void draw_way(NodeId from, NodeId to, Pen pen) {
    pen.arrow = labelled() || instance_.graph().directed();
    drawing_.line(course(from, to), pen);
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

  void draw_period(NodeId u, const Period& period) {
    drawing_.during(period.frames);
    if (period.parent.valid()) draw_way(period.parent, u, tree_pen);
    draw_node(u, {.fill = fill_during(period)});
    label_node(u, period.d);
  }

  Figure finish(Text caption) && {
    if (!instance_.teleports.empty()) caption += " A teleport is dashed, and costs nothing.";
    if (!instance_.map.positions.empty() && !chart_.to_scale) {
      caption +=
          " The nodes are not drawn at their coordinates, because those are too close together.";
    }
    return {{std::move(drawing_)}, std::move(caption)};
  }

  const Instance& instance_;
  /// The edges that are not teleports, in the graph's order, and then each teleport once.
  std::vector<Graph::Edge> edges_;
  std::size_t first_teleport_;
  Chart chart_;
  bool with_h_;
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
Spot cell_center(std::int64_t column, std::int64_t row) {
  return {static_cast<double>(column), static_cast<double>(-row)};
}

/// The outline of a block of cells, given its top left and bottom right cells.
Spots block_outline(const Spot& first, const Spot& last) {
  const Spot a = first + Spot{-0.5, 0.5};
  const Spot b = last + Spot{0.5, -0.5};
  return {a, {a.x, b.y}, b, {b.x, a.y}};
}

std::string cell_label(const Number& d) { return spell_rounded(d, 2); }

class GridArtist {
 public:
  explicit GridArtist(const Instance& instance)
      : instance_(instance),
        grid_(instance.grid->cells),
        cell_size_(std::min({largest_cell, widest_board / static_cast<double>(grid_.width()),
                             tallest_board / static_cast<double>(grid_.height())})) {
    drawing_.largest_unit = cell_size_;
  }

  Figure problem() && {
    draw_board();
    draw_ends(cell_size_ >= least_cell_for_a_letter && instance_.teleports.empty());
    return {{std::move(drawing_)}, legend()};
  }

  Figure search(const History& history) && {
    numbered_ = has_room_for_values(history);
    shade_cells(history);
    draw_board();
    for (const NodeId u : instance_.graph().nodes()) {
      for (const Period& period : history.periods[u]) draw_period(u, period);
    }
    for (int frame = 0; const NodeId u : history.taken) {
      ++frame;
      drawing_.during({frame, frame});
      drawing_.region({block_outline(center(u), center(u))}, {Line::heavy});
    }
    drawing_.during(history.path_frames);
    for (std::size_t i = 1; i < history.path.size(); ++i) {
      draw_step(history.path[i - 1], history.path[i], path_pen);
    }
    draw_ends(numbered_);

    Text caption =
        legend() + " Finished cells are shaded, and waiting cells are shaded more lightly.";
    caption += numbered_ ? " Each cell shows its $d$-value, and an arrow from its parent."
                         : " Thin lines are the search tree.";
    if (history.path.size() > 1) caption += " The path is the thick line.";
    return {{std::move(drawing_)}, std::move(caption)};
  }

  Spots step(NodeId from, NodeId to) const { return {center(from), center(to)}; }

 private:
  Spot center(NodeId u) const {
    const Spot place = spot(instance_.map.positions[u]);
    return {place.x, -place.y};
  }

  /// With teleports there is no room, because their lines would run through the values.
  bool has_room_for_values(const History& history) const {
    if (!instance_.teleports.empty() || cell_size_ < least_cell_for_values) return false;
    return all_of(history.periods, [&](const std::vector<Period>& periods) {
      const auto& d = periods.back().d;
      return !d || text_width(cell_label(*d), 7.5, false) < 0.6 * cell_size_;
    });
  }

  void shade_cells(const History& history) {
    for (const NodeId u : instance_.graph().nodes()) {
      for (const Period& period : history.periods[u]) {
        if (!period.d) continue;
        drawing_.during(period.frames);
        drawing_.region({block_outline(center(u), center(u))},
                        {Line::none, period.finished ? Fill::dark : Fill::light, Tint::grey});
      }
    }
    drawing_.during({});
  }

  void draw_board() {
    const Spots border = block_outline({0, 0}, cell_center(grid_.width() - 1, grid_.height() - 1));
    const Pen rule{.line = Line::thin, .tint = Tint::grey};
    const std::int64_t every = cell_size_ < least_cell_for_every_number ? 5 : 1;
    const double margin = 0.5 + 8 / cell_size_;
    const Lettering number{.tint = Tint::grey, .small = true};
    for (std::int64_t column = 0; column < grid_.width(); ++column) {
      const double x = cell_center(column, 0).x;
      drawing_.line({{x - 0.5, border[0].y}, {x - 0.5, border[2].y}}, rule);
      if (column % every == 0) drawing_.label_at({x, margin}, std::to_string(column), number);
    }
    for (std::int64_t row = 0; row < grid_.height(); ++row) {
      const double y = cell_center(0, row).y;
      drawing_.line({{border[0].x, y + 0.5}, {border[2].x, y + 0.5}}, rule);
      if (row % every == 0) drawing_.label_at({-margin, y}, std::to_string(row), number);
      draw_walls(row);
    }
    drawing_.region({border}, {});
    for (const NodeId u : instance_.graph().nodes()) {
      drawing_.named_places.push_back({instance_.map.names[u], center(u)});
    }
    for (const auto& [a, b] : instance_.teleports) {
      drawing_.line({center(a), center(b)}, teleport_pen);
      drawing_.dot(center(a));
      drawing_.dot(center(b));
    }
  }

  /// Walls side by side are one block.
  void draw_walls(std::int64_t row) {
    for (std::int64_t column = 0; column < grid_.width(); ++column) {
      const std::int64_t first = column;
      while (column < grid_.width() && !grid_.is_open(column, row)) ++column;
      if (column == first) continue;
      drawing_.region({block_outline(cell_center(first, row), cell_center(column - 1, row))},
                      {Line::thin, Fill::solid});
    }
  }

  /// A `bare` letter hides no wall, but needs a clear cell.
  void draw_ends(bool bare) {
    drawing_.during({});
    for (const NodeId u : instance_.columns()) {
      if (u != instance_.start && !instance_.is_goal(u)) continue;
      const char* letter = u == instance_.start ? "S" : "G";
      if (bare) {
        drawing_.label_at(center(u), letter, {.bold = true});
      } else {
        drawing_.node(center(u), letter);
      }
    }
  }

  void draw_period(NodeId u, const Period& period) {
    drawing_.during(period.frames);
    if (!period.parent.valid()) return;
    draw_step(period.parent, u, {Line::thin, Fill::none, tree_pen.tint, true});
    if (numbered_ && !instance_.is_goal(u)) {
      drawing_.label_at(center(u), cell_label(*period.d), {.small = true});
    }
  }

  /// If the cells show numbers, this draws only the part that crosses from one cell to the next.
  void draw_step(NodeId from, NodeId to, Pen pen) {
    const Spot step = center(to) - center(from);
    const double clear = step.y == 0 ? 0.3 : 0.22;
    const Spot inset = numbered_ ? clear * step : Spot{0, 0};
    pen.arrow = numbered_;
    drawing_.line({center(from) + inset, center(to) - inset}, pen);
  }

  Text legend() const {
    Text text = instance_.has_goal() && instance_.goals != std::vector{instance_.start}
                    ? compose("S is the start and G is {} goal. Walls are black.",
                              instance_.goals.size() > 1 ? "a" : "the")
                    : "S is the start. Walls are black.";
    if (!instance_.teleports.empty()) text += " A teleport is dashed.";
    return text;
  }

  const Instance& instance_;
  const Grid& grid_;
  double cell_size_;  // In points.
  bool numbered_ = false;
  Drawing drawing_;
};

bool can_draw(const Instance& instance) {
  if (instance.grid) {
    const Grid& grid = instance.grid->cells;
    return grid.width() <= 64 && grid.height() <= 40 && instance.teleports.size() <= 20;
  }
  const std::size_t nodes = instance.graph().nodes().size();
  const std::size_t edges = instance.graph().edges().size();
  return has_room_for_labels(nodes, edges) ||
         (!instance.map.positions.empty() && nodes <= 300 && edges <= 900);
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

std::optional<Figure> problem_figure(const Instance& instance, NodeNotes notes) {
  if (!can_draw(instance)) return std::nullopt;
  return if_readable(instance.grid ? GridArtist(instance).problem()
                                   : GraphArtist(instance, notes.h).problem(notes.position));
}

std::optional<Overlay> path_overlay(const Instance& instance, const Value& given,
                                    const Value* right) {
  const auto with = [&](const auto& artist) {
    return overlay(problem_figure(instance, {}), given, right, [&](const Value& path) {
      Polylines steps;
      for (std::size_t i = 1; i < path.list().size(); ++i) {
        steps.push_back(
            artist.step(instance.map.find(path[i - 1].text()), instance.map.find(path[i].text())));
      }
      return steps;
    });
  };
  if (!can_draw(instance)) return std::nullopt;
  return instance.grid ? with(GridArtist(instance)) : with(GraphArtist(instance, false));
}

std::optional<Figure> search_figure(const Instance& instance, const Trace& trace) {
  if (!can_draw(instance)) return std::nullopt;
  const History history = history_of(instance, trace);
  const bool with_h =
      trace.algorithm != Algorithm::dijkstra && instance.heuristic != Heuristic::zero;
  Figure figure = instance.grid ? GridArtist(instance).search(history)
                                : GraphArtist(instance, with_h).search(history);
  figure.caption = compose("{}. {}", algorithm_title(trace.algorithm), figure.caption);
  figure.follows_table = !history.taken.empty();
  return if_readable(std::move(figure));
}

}  // namespace showwork::astar_trace
