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

void add_grid(Drawing& drawing, std::int64_t n) {
  constexpr Lettering index{.tint = Tint::grey, .small = true};
  drawing.largest_unit = 36;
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

std::optional<Figure> squares_figure(const Instance& instance, const Squares& squares) {
  if (instance.n > most_lanes_drawn) return std::nullopt;
  const Path whole = instance.in_squares();
  std::optional<Path> part = within(whole, 0, instance.n);
  if (instance.form != Form::line || !part || part->from == part->to) {
    part = within(whole, -surround, instance.n + surround);
  }
  if (!part) return std::nullopt;

  const bool moves = instance.path.from != instance.path.to;
  Drawing drawing;
  int step = 0;
  for (const auto& [i, j] : squares) {
    if (moves) drawing.during({++step});
    const Spots rim{place_of(i, j), place_of(i + 1, j), place_of(i + 1, j + 1), place_of(i, j + 1)};
    drawing.region({rim}, {Line::none, Fill::dark, Tint::blue});
  }
  drawing.during({});
  add_grid(drawing, instance.n);
  constexpr Pen course{.line = Line::heavy, .tint = Tint::red, .arrow = true};
  if (part->from != part->to) drawing.line({spot(part->from), spot(part->to)}, course);
  if (instance.form != Form::line && part->from == whole.from) drawing.dot(spot(whole.from));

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

void state_problem(const Instance& instance, Steps& steps) {
  const auto& [from, to] = instance.path;
  Text subject =
      instance.is_point() ? compose("point {}", from) : compose("segment from {} to {}", from, to);
  const bool is_line = instance.form == Form::line;
  if (is_line) subject = compose("line {}, from left to right", equation(instance));
  steps.say(
      "A grid has ${} × {}$ squares of side $Δ = {}$. Square $[i, j]$ is in column $i$ and row "
      "$j$, counted from 0, and has its lower left corner at $(iΔ, jΔ)$. Consider the {}.",
      instance.n, instance.n, instance.cell, subject);
}

const char* noun(const Instance& instance) {
  return instance.form == Form::line ? "line" : "segment";
}

Text square_text(const Square& square) { return compose("$[{}, {}]$", square.i, square.j); }

void explain_walk(const Instance& instance, const Squares& squares, Steps& steps) {
  const auto& [from, to] = instance.path;
  const int across = instance.path.way().x.sign();
  const int up = instance.path.way().y.sign();
  const Text sideways = across < 0 ? "left" : "right";
  const Text vertically = up < 0 ? "down" : "up";
  if (across == 0 || up == 0) {
    steps.say("The {} is {}, so it stays in that {} and goes {}.", noun(instance),
              up == 0 ? "horizontal" : "vertical", up == 0 ? "row" : "column",
              up == 0 ? sideways : vertically);
    const auto row = [](Square at, std::size_t i) { return Table::Row{i + 1, square_text(at)}; };
    return steps.table({"Step", "Square"}, squares, row, Framing::by_row);
  }
  const Text rim = up < 0 ? "bottom" : "top";
  steps.say(
      "In each square, find the height {} at the {} side, and compare it with the square's {}. If "
      "the line is {} it, go {}. If the line is {} it, go {}. If they are equal, the line passes "
      "through the corner, so make both moves at once.",
      equation(instance), sideways, rim, up > 0 ? "below" : "above", sideways,
      up > 0 ? "above" : "below", vertically);
  const std::size_t ahead = (across > 0 ? 2 : 0) + (up > 0 ? 1 : 0);  // Of a square's corners.
  const auto row = [&](Square at, std::size_t i) -> Table::Row {
    const auto [x, y] = corners_of(instance, at)[ahead];
    const Number height = from.y + instance.slope() * (x - from.x);
    const int past = (height - y).sign() * up;
    Text move = past < 0 ? sideways : vertically;
    if (past == 0) move += compose(" and {}, through the corner", sideways);
    if (i + 1 == squares.size()) {
      const bool ends =
          instance.form == Form::segment && (to.x - x).sign() != across && (to.y - y).sign() != up;
      move = ends ? "none: the segment ends" : move + ", out of the grid";
    }
    return {i + 1, square_text(at), x, with_decimal(height), y, move};
  };
  steps.table(
      {"Step", "Square", "$x$ at the " + sideways, "Height there", capitalized(rim), "Move"},
      squares, row, Framing::by_row);
}

Text why_no_square(const Instance& instance, const std::optional<Path>& inside) {
  if (!inside) {
    return compose("The grid runs from 0 to {} on each axis, and the {} stays outside it",
                   instance.n * instance.cell, noun(instance));
  }
  if (inside->from != inside->to) return compose("The {} runs along a grid line", noun(instance));
  return compose("The {} meets the grid only at {}, on a grid line", noun(instance), inside->from);
}

void explain_point(const Instance& instance, const Squares& squares, Steps& steps) {
  steps.say("To find the point's square, divide by $Δ$ and round down:");
  const auto [x, y] = instance.in_squares().from;
  steps.formula("[i, j] = [⌊x/Δ⌋, ⌊y/Δ⌋] = [⌊{}⌋, ⌊{}⌋] = [{}, {}]", x, y, floor(x), floor(y));
  if (x == floor(x) || y == floor(y)) steps.add(Paragraph{convention(instance)});
  if (squares.empty()) {
    return steps.say("The indices run from 0 to {}, so no square of the grid holds the point.",
                     instance.n - 1);
  }
  steps.say("The square's corners are $((i + b)Δ, (j + c)Δ)$, where $b$ and $c$ are each 0 or 1:");
  steps.table({"$b$", "$c$", "Corner"}, corners_of(instance, squares.front()),
              [](const RealPoint& at, std::size_t k) { return Table::Row{k / 2, k % 2, at}; });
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
  Question result{.room = instance.is_point() ? 5 : 12};
  state_problem(instance, result.data);
  result.task.add(Paragraph{convention(instance)});
  if (instance.n > most_lanes_numbered) return result;

  Drawing drawing;
  add_grid(drawing, instance.n);
  for (std::int64_t i = 0; i < instance.n; ++i) {
    for (std::int64_t j = 0; j < instance.n; ++j) {
      drawing.named_places.push_back({fmt::format("{},{}", i, j), place_of(i, j) + Spot{0.5, 0.5}});
    }
  }
  result.figure = Figure{{drawing}, grid_caption(instance)};
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_problem(instance, steps);
  const Squares squares = instance.is_point() ? squares_of(instance) : *answers.squares;
  (instance.is_point() ? explain_point : explain_path)(instance, squares, steps);
  steps.illustrate([&] { return squares_figure(instance, squares); });
}

}  // namespace showwork::grid_line
