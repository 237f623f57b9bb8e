#include "kinds/collisions/grid_line/kind.hpp"
#include "kinds/framework/legacy.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::grid_line {
namespace {

Text subject_text(const Instance& instance) {
  const auto& [from, to] = instance.course;
  if (instance.form == Form::line) return compose("the line {}", equation(instance));
  if (instance.form == Form::point) return compose("the point {}", from);
  return compose("the segment from {} to {}", from, to);
}

}  // namespace

Text equation(const Instance& instance) {
  const Number slope = instance.slope();
  const RealPoint& from = instance.course.from;
  return compose("$y = {}$", combination({{slope, "x"}, {from.y - slope * from.x, {}}}));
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

Text convention(const Instance& instance) {
  if (instance.form == Form::point) {
    return "A square includes its left and lower sides, but not its right and upper ones.";
  }
  return "A square is crossed only if its interior is: a corner or a side is not enough.";
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = grid_figure(instance), .room = instance.form == Form::point ? 5 : 12};
  state_problem(instance, result.data);
  result.task = task_of(
      asked,
      {{"squares",
        compose("List the squares that the {} crosses, in order from {}.", noun(instance),
                instance.form == Form::line ? "left to right" : "its first point")},
       {"square", "Which square holds the point, if any does?"},
       {"corners", "Give the four corners of the square that holds the point, if one does."}});
  result.task.add(Paragraph{convention(instance)});
  return result;
}

}  // namespace showwork::grid_line
