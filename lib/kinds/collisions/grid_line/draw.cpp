#include "kinds/collisions/grid_line/kind.hpp"
#include "output/figure/marks.hpp"

// Drawn in squares, not in the problem's own units.

namespace showwork::grid_line {
namespace {

constexpr std::int64_t most_lanes_drawn = 60;
constexpr std::int64_t most_lanes_numbered = 16;
/// How far outside the grid a point or a segment is shown, in squares.
constexpr int surround = 2;

Spot place_of(std::int64_t i, std::int64_t j) {
  return {static_cast<double>(i), static_cast<double>(j)};
}

Spots outline_of(const Square& square) {
  const auto [i, j] = square;
  return {place_of(i, j), place_of(i + 1, j), place_of(i + 1, j + 1), place_of(i, j + 1)};
}

void add_grid(Drawing& drawing, std::int64_t n) {
  constexpr double largest_square = 36;
  constexpr Lettering index{.tint = Tint::grey, .small = true};
  drawing.largest_unit = largest_square;
  for (std::int64_t k = 0; k <= n; ++k) {
    drawing.line({place_of(k, 0), place_of(k, n)}, {Line::thin});
    drawing.line({place_of(0, k), place_of(n, k)}, {Line::thin});
    if (k == n || n > most_lanes_numbered) continue;
    drawing.label_along(place_of(k + 1, 0), place_of(k, 0), std::to_string(k), index);
    drawing.label_along(place_of(0, k), place_of(0, k + 1), std::to_string(k), index);
  }
}

Text grid_caption(const Instance& instance) {
  return compose("The grid, from {} to {}{}.", Point{},
                 instance.cell * RealPoint{instance.n, instance.n},
                 instance.n > most_lanes_numbered ? "" : ", with $i$ below it and $j$ on its left");
}

/// Says whether any of it is near enough to show.
bool add_course(Drawing& drawing, const Instance& instance) {
  const Course whole = instance.in_squares();
  auto part = within(whole, -surround, instance.n + surround);
  if (instance.form == Form::line) {
    const auto inside = within(whole, 0, instance.n);
    if (inside && inside->from != inside->to) part = inside;
  }
  if (!part) return false;
  if (part->from != part->to) {
    drawing.line({spot(part->from), spot(part->to)},
                 {.line = Line::heavy, .tint = Tint::red, .arrow = true});
  }
  if (instance.form != Form::line && part->from == whole.from) drawing.dot(spot(whole.from));
  return true;
}

}  // namespace

std::optional<Figure> grid_figure(const Instance& instance) {
  if (instance.n > most_lanes_numbered) return std::nullopt;
  Drawing drawing;
  add_grid(drawing, instance.n);
  return Figure{{std::move(drawing)}, grid_caption(instance)};
}

std::optional<Figure> squares_figure(const Instance& instance, const Squares& squares) {
  if (instance.n > most_lanes_drawn) return std::nullopt;
  const bool moves = instance.course.from != instance.course.to;
  Drawing drawing;
  int step = 0;
  for (const Square& square : squares) {
    if (moves) drawing.during({++step});
    drawing.region({outline_of(square)},
                   {.line = Line::none, .fill = Fill::dark, .tint = Tint::blue});
  }
  drawing.during({});
  add_grid(drawing, instance.n);
  if (!add_course(drawing, instance)) return std::nullopt;

  Text caption = grid_caption(instance);
  if (moves) {
    caption += instance.form == Form::line ? " The line is heavy" : " The segment is heavy";
    caption += squares.empty() ? "." : ", and the squares that it crosses are shaded.";
  } else {
    caption += squares.empty() ? " The point is a dot." : " The dot's square is shaded.";
  }
  return Figure{{std::move(drawing)}, std::move(caption), step > 0};
}

}  // namespace showwork::grid_line
