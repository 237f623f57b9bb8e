#include <algorithm>

#include "kinds/collisions/grid_line/kind.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::grid_line {
namespace {

Text square_text(const Square& square) { return compose("$[{}, {}]$", square.i, square.j); }

bool is_on_grid_line(const Instance& instance, const Number& coordinate) {
  const Number lanes = coordinate / instance.cell;
  return lanes == floor(lanes);
}

/// The way that a course heads, and the words for it.
struct Bearing {
  int across;
  int up;

  explicit Bearing(const Course& course)
      : across(course.way().x.sign()), up(course.way().y.sign()) {}

  const char* sideways() const { return across < 0 ? "left" : "right"; }
  const char* upright() const { return up < 0 ? "down" : "up"; }
  const char* rim() const { return up < 0 ? "bottom" : "top"; }
  /// The corner of a square that lies ahead.
  RealPoint far_corner(const Instance& instance, const Square& square) const {
    return instance.cell * RealPoint{square.i + (across < 0 ? 0 : 1), square.j + (up < 0 ? 0 : 1)};
  }
};

Table::Row walk_row(const Instance& instance, const Squares& squares, std::size_t step) {
  const auto& [from, to] = instance.course;
  const Bearing heading(instance.course);
  const RealPoint corner = heading.far_corner(instance, squares[step]);
  const Number height = from.y + instance.slope() * (corner.x - from.x);
  const int past = (height - corner.y).sign() * heading.up;
  Text move = past < 0 ? heading.sideways() : heading.upright();
  if (past == 0) move = compose("{} and {}, through the corner", move, heading.sideways());
  if (step + 1 == squares.size()) {
    const bool ends = instance.form == Form::segment &&
                      (to.x - corner.x).sign() != heading.across &&
                      (to.y - corner.y).sign() != heading.up;
    move = ends ? "none: the segment ends" : move + ", out of the grid";
  }
  return {step + 1, square_text(squares[step]), corner.x, with_decimal(height), corner.y, move};
}

void narrate_walk(const Instance& instance, const Squares& squares, Steps& steps) {
  const Bearing heading(instance.course);
  if (heading.across == 0 || heading.up == 0) {
    const bool level = heading.up == 0;
    steps.say("It is {}, so it stays in that {} and goes {}.", level ? "level" : "upright",
              level ? "row" : "column", level ? heading.sideways() : heading.upright());
    const auto row = [&](std::size_t i) { return Table::Row{i + 1, square_text(squares[i])}; };
    steps.add(tabulate({"Step", "Square"}, squares.size(), row, Framing::by_row));
    return;
  }
  steps.say(
      "In each square, take the height {} at its {} side, and compare that with its {}. If the "
      "line is {} that, go {}; if it is {}, go {}. If they are equal, it passes through the "
      "corner: do both at once.",
      equation(instance), heading.sideways(), heading.rim(), heading.up > 0 ? "below" : "above",
      heading.sideways(), heading.up > 0 ? "above" : "below", heading.upright());
  steps.add(tabulate(
      {"Step", "Square", compose("$x$ at its {}", heading.sideways()), "Height there",
       compose("Its {}", heading.rim()), "Move"},
      squares.size(), [&](std::size_t step) { return walk_row(instance, squares, step); },
      Framing::by_row));
}

Text why_no_square(const Instance& instance, const std::optional<Course>& inside) {
  if (!inside) {
    return compose("The grid reaches from 0 to {} on each axis, and the {} stays outside it",
                   instance.n * instance.cell, noun(instance));
  }
  if (inside->from == inside->to) {
    return compose("The {} meets the grid only at {}, on a grid line", noun(instance),
                   inside->from);
  }
  return compose("The {} runs along a grid line", noun(instance));
}

}  // namespace

void narrate_point(const Instance& instance, const std::optional<Square>& square, Steps& steps) {
  const RealPoint& point = instance.course.from;
  state_problem(instance, steps);
  steps.say("To find its square, divide by $Δ$ and round down:");
  const RealPoint lanes = point / instance.cell;
  steps.formula("[i, j] = [⌊x/Δ⌋, ⌊y/Δ⌋] = [⌊{}⌋, ⌊{}⌋] = [{}, {}]", lanes.x, lanes.y,
                floor(lanes.x), floor(lanes.y));
  if (is_on_grid_line(instance, point.x) || is_on_grid_line(instance, point.y)) {
    steps.add(Paragraph{convention(instance)});
  }
  if (square) {
    steps.say("Its corners are $((i + b)Δ, (j + c)Δ)$, where $b$ and $c$ are each 0 or 1:");
    const std::vector<RealPoint> corners = corners_of(instance, *square);
    steps.add(tabulate({"$b$", "$c$", "Corner"}, corners.size(),
                       [&](std::size_t k) { return Table::Row{k / 2, k % 2, corners[k]}; }));
  } else {
    steps.say("The indices run from 0 to {}, so no square of the grid holds the point.",
              instance.n - 1);
  }
  steps.illustrate([&] { return squares_figure(instance, square ? Squares{*square} : Squares()); });
}

void narrate_course(const Instance& instance, const Squares& squares, Steps& steps) {
  state_problem(instance, steps);
  steps.add(Paragraph{convention(instance)});
  const std::optional<Course> inside = within(instance.course, 0, instance.n * instance.cell);
  if (squares.empty()) {
    steps.say("{}, so it crosses no square.", why_no_square(instance, inside));
  } else if (instance.course.from == instance.course.to) {
    steps.say("The segment has no length, and lies inside square {}.",
              square_text(squares.front()));
  } else {
    const RealPoint& entry = inside.value().from;
    const bool starts = instance.form == Form::segment && entry == instance.course.from;
    steps.say("{} {} at {}, and is in square {} just after that.",
              instance.form == Form::line ? "From left to right, the line" : "The segment",
              starts ? "starts" : "enters the grid", entry, square_text(squares.front()));
    narrate_walk(instance, squares, steps);
  }
  steps.illustrate([&] { return squares_figure(instance, squares); });
}

Text walk_warning(const Instance& instance, const Squares& squares, const Squares& walk) {
  const Number slope = instance.slope();
  Text cause = "ignores a line that passes through a corner";
  if (slope < 0) {
    cause = "assumes that the line does not fall";
  } else if (squares.empty() || squares.front().i > 0) {
    cause = "assumes that the line crosses a square of the first column";
  }
  const auto [right, wrong] = std::ranges::mismatch(squares, walk);
  Text effect = "stops too soon";
  if (wrong != walk.end()) effect = compose("puts out {}", square_text(*wrong));
  effect += right == squares.end() ? Text(", which is not crossed")
                                   : compose(", where {} comes next", square_text(*right));
  return compose("The course's walk, which only steps right or up, {}. Here it {}.", cause, effect);
}

}  // namespace showwork::grid_line
