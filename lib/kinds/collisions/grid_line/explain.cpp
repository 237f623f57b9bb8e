
#include "kinds/collisions/grid_line/kind.hpp"

namespace showwork::grid_line {
namespace {

// Figures are drawn in squares, not in the problem's own units.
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

/// Returns whether any of the path is near enough to show.
bool add_course(Drawing& drawing, const Instance& instance) {
  const Path whole = instance.in_squares();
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

std::optional<Figure> grid_figure(const Instance& instance) {
  if (instance.n > most_lanes_numbered) return std::nullopt;
  Drawing drawing;
  add_grid(drawing, instance.n);
  for (std::int64_t k = 0; k < instance.n * instance.n; ++k) {
    const auto [i, j] = std::pair(k / instance.n, k % instance.n);
    drawing.named_places.push_back(
        {std::to_string(i) + ',' + std::to_string(j), place_of(i, j) + Spot{0.5, 0.5}});
  }
  return Figure{{std::move(drawing)}, grid_caption(instance)};
}

std::optional<Figure> squares_figure(const Instance& instance, const Squares& squares) {
  if (instance.n > most_lanes_drawn) return std::nullopt;
  const bool moves = instance.path.from != instance.path.to;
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
    caption += instance.form == Form::line ? " The line is thick" : " The segment is thick";
    caption += squares.empty() ? "." : ", and the squares that it crosses are shaded.";
  } else {
    caption += squares.empty() ? " The point is a dot." : " The dot's square is shaded.";
  }
  return Figure{{std::move(drawing)}, std::move(caption), step > 0};
}

/// "y = 2x + 1". The path must not be vertical.
Text equation(const Instance& instance) {
  const Number slope = instance.slope();
  const RealPoint& from = instance.path.from;
  return compose("$y = {}$", combination({{slope, "x"}, {from.y - slope * from.x, {}}}));
}

Text subject_text(const Instance& instance) {
  const auto& [from, to] = instance.path;
  if (instance.form == Form::line) {
    return compose("the line {}, from left to right", equation(instance));
  }
  if (instance.is_point()) return compose("the point {}", from);
  return compose("the segment from {} to {}", from, to);
}

void state_problem(const Instance& instance, Steps& steps) {
  steps.say(
      "A grid has ${} × {}$ squares of side $Δ = {}$. Square $[i, j]$ is in column $i$ and row "
      "$j$, counted from 0, and has its lower left corner at $(iΔ, jΔ)$. Consider {}.",
      instance.n, instance.n, instance.cell, subject_text(instance));
}

const char* noun(const Instance& instance) {
  return instance.form == Form::line ? "line" : "segment";
}

Text square_text(const Square& square) { return compose("$[{}, {}]$", square.i, square.j); }

bool is_on_grid_line(const Instance& instance, const Number& coordinate) {
  const Number lanes = coordinate / instance.cell;
  return lanes == floor(lanes);
}

/// The direction of a path, and the words for it.
struct Direction {
  int across;
  int up;

  explicit Direction(const Path& path) : across(path.way().x.sign()), up(path.way().y.sign()) {}

  const char* sideways() const { return across < 0 ? "left" : "right"; }
  const char* vertically() const { return up < 0 ? "down" : "up"; }
  const char* rim() const { return up < 0 ? "bottom" : "top"; }
  /// The corner of a square that lies ahead.
  RealPoint far_corner(const Instance& instance, const Square& square) const {
    return instance.cell * RealPoint{square.i + (across < 0 ? 0 : 1), square.j + (up < 0 ? 0 : 1)};
  }
};

Table::Row walk_row(const Instance& instance, const Squares& squares, std::size_t step) {
  const auto& [from, to] = instance.path;
  const Direction heading(instance.path);
  const RealPoint corner = heading.far_corner(instance, squares[step]);
  const Number height = from.y + instance.slope() * (corner.x - from.x);
  const int past = (height - corner.y).sign() * heading.up;
  Text move = past < 0 ? heading.sideways() : heading.vertically();
  if (past == 0) move = compose("{} and {}, through the corner", move, heading.sideways());
  if (step + 1 == squares.size()) {
    const bool ends = instance.form == Form::segment &&
                      (to.x - corner.x).sign() != heading.across &&
                      (to.y - corner.y).sign() != heading.up;
    move = ends ? "none: the segment ends" : move + ", out of the grid";
  }
  return {step + 1, square_text(squares[step]), corner.x, with_decimal(height), corner.y, move};
}

void explain_walk(const Instance& instance, const Squares& squares, Steps& steps) {
  const Direction heading(instance.path);
  if (heading.across == 0 || heading.up == 0) {
    const bool level = heading.up == 0;
    steps.say("The {} is {}, so it stays in that {} and goes {}.", noun(instance),
              level ? "horizontal" : "vertical", level ? "row" : "column",
              level ? heading.sideways() : heading.vertically());
    const auto row = [&](std::size_t i) { return Table::Row{i + 1, square_text(squares[i])}; };
    steps.table({"Step", "Square"}, squares.size(), row, Framing::by_row);
    return;
  }
  steps.say(
      "In each square, find the height {} at the {} side, and compare it with the square's {}. If "
      "the line is {} it, go {}. If the line is {} it, go {}. If they are equal, the line passes "
      "through the corner, so make both moves at once.",
      equation(instance), heading.sideways(), heading.rim(), heading.up > 0 ? "below" : "above",
      heading.sideways(), heading.up > 0 ? "above" : "below", heading.vertically());
  steps.table(
      {"Step", "Square", compose("$x$ at the {}", heading.sideways()), "Height there",
       capitalized(heading.rim()), "Move"},
      squares.size(), [&](std::size_t step) { return walk_row(instance, squares, step); },
      Framing::by_row);
}

Text why_no_square(const Instance& instance, const std::optional<Path>& inside) {
  if (!inside) {
    return compose("The grid runs from 0 to {} on each axis, and the {} stays outside it",
                   instance.n * instance.cell, noun(instance));
  }
  if (inside->from == inside->to) {
    return compose("The {} meets the grid only at {}, on a grid line", noun(instance),
                   inside->from);
  }
  return compose("The {} runs along a grid line", noun(instance));
}

void explain_point(const Instance& instance, const std::optional<Square>& square, Steps& steps) {
  const RealPoint& point = instance.path.from;
  steps.say("To find the point's square, divide by $Δ$ and round down:");
  const RealPoint lanes = point / instance.cell;
  steps.formula("[i, j] = [⌊x/Δ⌋, ⌊y/Δ⌋] = [⌊{}⌋, ⌊{}⌋] = [{}, {}]", lanes.x, lanes.y,
                floor(lanes.x), floor(lanes.y));
  if (is_on_grid_line(instance, point.x) || is_on_grid_line(instance, point.y)) {
    steps.add(Paragraph{convention(instance)});
  }
  if (square) {
    steps.say(
        "The square's corners are $((i + b)Δ, (j + c)Δ)$, where $b$ and $c$ are each 0 or 1:");
    const std::vector<RealPoint> corners = corners_of(instance, *square);
    steps.table({"$b$", "$c$", "Corner"}, corners.size(),
                [&](std::size_t k) { return Table::Row{k / 2, k % 2, corners[k]}; });
  } else {
    steps.say("The indices run from 0 to {}, so no square of the grid holds the point.",
              instance.n - 1);
  }
  steps.illustrate([&] { return squares_figure(instance, square ? Squares{*square} : Squares()); });
}

void explain_path(const Instance& instance, const Squares& squares, Steps& steps) {
  steps.add(Paragraph{convention(instance)});
  const std::optional<Path> inside = within(instance.path, 0, instance.n * instance.cell);
  if (squares.empty()) {
    steps.say("{}, so it crosses no square.", why_no_square(instance, inside));
  } else if (instance.path.from == instance.path.to) {
    steps.say("The segment has no length, and lies inside square {}.",
              square_text(squares.front()));
  } else {
    const RealPoint& entry = inside.value().from;
    const bool starts = instance.form == Form::segment && entry == instance.path.from;
    steps.say("{} {} at {}, and is in square {} just after that.",
              instance.form == Form::line ? "From left to right, the line" : "The segment",
              starts ? "starts" : "enters the grid", entry, square_text(squares.front()));
    explain_walk(instance, squares, steps);
  }
  steps.illustrate([&] { return squares_figure(instance, squares); });
}

}  // namespace

Text convention(const Instance& instance) {
  if (instance.is_point()) {
    return "A square includes its left and lower sides, but not its right and upper sides.";
  }
  return "A square counts as crossed only if its interior is crossed. Touching a corner or a side "
         "is not enough.";
}

Text walk_warning(const Instance& instance, const Squares& squares, const Squares& walk) {
  const Number slope = instance.slope();
  Text cause = "does not handle a line that passes through a corner";
  if (slope < 0) {
    cause = "assumes that the line does not fall";
  } else if (squares.empty() || squares.front().i > 0) {
    cause = "assumes that the line crosses a square of the first column";
  }
  const auto [right, wrong] = std::ranges::mismatch(squares, walk);
  Text effect = "stops too soon";
  if (wrong != walk.end()) effect = compose("gives {}", square_text(*wrong));
  effect += right == squares.end() ? Text(", which is not crossed")
                                   : compose(", but {} comes next", square_text(*right));
  return compose(
      "The walk that is taught in the course only steps right or up, and it {}. Here it {}.", cause,
      effect);
}

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result{.figure = grid_figure(instance), .room = instance.is_point() ? 5 : 12};
  state_problem(instance, result.data);
  result.task.add(Paragraph{convention(instance)});
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_problem(instance, steps);
  if (instance.is_point()) return explain_point(instance, *answers.square, steps);
  explain_path(instance, *answers.squares, steps);
}

Illustrator squares_drawn(const Instance& instance) {
  return drawn_on_question(instance, [](const Value& squares) {
    Polylines steps = polyline_strokes(squares);
    for (Spots& step : steps) {
      for (Spot& end : step) end = end + Spot{0.5, 0.5};
    }
    return steps;
  });
}

}  // namespace showwork::grid_line
