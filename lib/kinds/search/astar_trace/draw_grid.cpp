#include "kinds/search/astar_trace/draw_grid.hpp"

#include <algorithm>

#include "core/number/spelling.hpp"
#include "kinds/search/astar_trace/pens.hpp"
#include "output/figure/style.hpp"

namespace showwork::astar_trace {
namespace {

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

/// Round the cells from the top left one to the bottom right one.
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
      for (const Spell& spell : history.spells[u]) draw_spell(u, spell);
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

    Text caption = legend() + " Finished cells are shaded, and waiting ones more lightly.";
    caption += numbered_ ? " Each shows its $d$-value, and an arrow from its parent."
                         : " Thin lines are the search tree.";
    if (history.path.size() > 1) caption += " The path is heavy.";
    return {{std::move(drawing_)}, std::move(caption)};
  }

 private:
  Spot center(NodeId u) const {
    const Spot place = spot(instance_.map.positions[u]);
    return {place.x, -place.y};
  }

  /// A teleport's line would run through them.
  bool has_room_for_values(const History& history) const {
    if (!instance_.teleports.empty() || cell_size_ < least_cell_for_values) return false;
    return std::ranges::all_of(history.spells, [&](const std::vector<Spell>& spells) {
      const auto& d = spells.back().d;
      return !d || text_width(cell_label(*d), 7.5, false) < 0.6 * cell_size_;
    });
  }

  void shade_cells(const History& history) {
    for (const NodeId u : instance_.graph().nodes()) {
      for (const Spell& spell : history.spells[u]) {
        if (!spell.d) continue;
        drawing_.during(spell.frames);
        drawing_.region({block_outline(center(u), center(u))},
                        {Line::none, spell.finished ? Fill::dark : Fill::light, Tint::grey});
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

  /// A letter on its own hides no wall, but needs a clear cell.
  void draw_ends(bool bare) {
    drawing_.during({});
    for (const NodeId u :
         {instance_.start, instance_.goal == instance_.start ? NodeId() : instance_.goal}) {
      if (!u.valid()) continue;
      const char* letter = u == instance_.start ? "S" : "G";
      if (bare) {
        drawing_.label_at(center(u), letter, {.bold = true});
      } else {
        drawing_.node(center(u), letter);
      }
    }
  }

  void draw_spell(NodeId u, const Spell& spell) {
    drawing_.during(spell.frames);
    if (!spell.parent.valid()) return;
    draw_step(spell.parent, u, {Line::thin, Fill::none, tree_pen.tint, true});
    if (numbered_ && u != instance_.goal) {
      drawing_.label_at(center(u), cell_label(*spell.d), {.small = true});
    }
  }

  /// Between numbers, only the part that crosses from one cell to the next.
  void draw_step(NodeId from, NodeId to, Pen pen) {
    const Spot step = center(to) - center(from);
    const double clear = step.y == 0 ? 0.3 : 0.22;
    const Spot inset = numbered_ ? clear * step : Spot{0, 0};
    pen.arrow = numbered_;
    drawing_.line({center(from) + inset, center(to) - inset}, pen);
  }

  Text legend() const {
    Text text = instance_.goal.valid() && instance_.goal != instance_.start
                    ? "S is the start and G the goal; walls are black."
                    : "S is the start; walls are black.";
    if (!instance_.teleports.empty()) text += " A teleport is dashed.";
    return text;
  }

  const Instance& instance_;
  const Grid& grid_;
  double cell_size_;  // In points.
  bool numbered_ = false;
  Drawing drawing_;
};

}  // namespace

bool can_draw_grid(const Instance& instance) {
  const Grid& grid = instance.grid->cells;
  return grid.width() <= 64 && grid.height() <= 40 && instance.teleports.size() <= 20;
}

Figure grid_figure(const Instance& instance) { return GridArtist(instance).problem(); }

Figure grid_search_figure(const Instance& instance, const History& history) {
  return GridArtist(instance).search(history);
}

}  // namespace showwork::astar_trace
