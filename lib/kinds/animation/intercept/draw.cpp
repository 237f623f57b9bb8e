#include <algorithm>
#include <cmath>

#include "kinds/animation/intercept/kind.hpp"
#include "output/figure/extent.hpp"
#include "output/figure/marks.hpp"

namespace showwork::intercept {
namespace {

constexpr Pen sight_pen{.line = Line::dashed};
constexpr Pen run_pen{.tint = Tint::blue, .arrow = true};
constexpr Pen flight_pen{.line = Line::heavy, .tint = Tint::red, .arrow = true};

/// The chase in the plane that it keeps to.
struct Scene {
  Spot thrower;
  Spot runner;
  Spot velocity;
  bool has_own_coordinates = false;

  double distance() const { return size_of(runner - thrower); }
};

Scene scene_of(const Chase& chase) {
  if (chase.thrower.size() == 2) {
    return {spot(chase.thrower), spot(chase.runner), spot(chase.velocity), chase.is_general()};
  }
  const Vector sight = chase.sight();
  const double distance = length(sight).to_double();
  const double along = dot(sight, chase.velocity).to_double() / distance;
  const double across = length(cross(sight, chase.velocity)).to_double() / distance;
  return {{0, 0}, {distance, 0}, {along, across}};
}

std::string named(const char* letter, const Chase& chase, const Vector& point) {
  return chase.is_general() ? letter + (" " + coordinates(point)) : letter;
}

/// The thrower, the runner, the line of sight, and the run as far as `end`.
Drawing start_of(const Chase& chase, const Scene& scene, Spot end) {
  Drawing drawing;
  drawing.line({scene.thrower, scene.runner}, sight_pen);
  if (end != scene.runner) drawing.line({scene.runner, end}, run_pen);
  if (end != scene.runner && !chase.is_general()) {
    const double side =
        std::min(0.06 * std::max(scene.distance(), end.y), 0.4 * std::min(scene.distance(), end.y));
    drawing.line({scene.runner + Spot{-side, 0}, scene.runner + Spot{-side, side},
                  scene.runner + Spot{0, side}},
                 {.line = Line::thin});
  }
  add_point(drawing, scene.thrower, named("q", chase, chase.thrower));
  add_point(drawing, scene.runner, named("p", chase, chase.runner));
  if (chase.form == Chase::Form::right_angle) {
    drawing.label_along(scene.runner, scene.thrower, "d = " + label_of(chase.runner[0]));
  }
  return drawing;
}

std::optional<Figure> finished(Drawing drawing, const Chase& chase, const Scene& scene,
                               Text caption) {
  if (!is_legible(drawing)) return std::nullopt;
  if (chase.thrower.size() == 3) caption += " It is drawn in the plane of $q$, $p$ and $v$.";
  if (scene.has_own_coordinates) return Figure{{on_paper(std::move(drawing))}, std::move(caption)};
  constexpr double width = 190;
  drawing.largest_unit = width / scene.distance();
  return Figure{{std::move(drawing)}, std::move(caption)};
}

}  // namespace

std::optional<Figure> question_figure(const Chase& chase) {
  if (chase.sight().is_zero()) return std::nullopt;
  const Scene scene = scene_of(chase);
  const bool runs = !chase.velocity.is_zero();
  const Spot end =
      scene.runner + (runs ? 0.35 : 0) * scene.distance() * direction_of(scene.velocity);
  return finished(start_of(chase, scene, end), chase, scene,
                  runs ? "The line of sight is dashed. The arrow shows which way the runner goes."
                       : "The line of sight is dashed.");
}

std::optional<Figure> solution_figure(const Chase& chase, const Analysis& analysis) {
  if (!analysis.earliest) return question_figure(chase);
  const Catch& made = *analysis.earliest;
  if (!made.angle) return std::nullopt;
  const Scene scene = scene_of(chase);
  const Spot meeting = scene.runner + made.time.to_double() * scene.velocity;
  Drawing drawing = start_of(chase, scene, meeting);
  drawing.line({scene.thrower, meeting}, flight_pen);
  if (chase.velocity.is_zero()) {
    return finished(std::move(drawing), chase, scene, "The heavy arrow is the ball's flight.");
  }
  add_point(drawing, meeting, named("r", chase, made.point), pens::hollow);
  if (*made.angle > 0 && is_legible(drawing)) {
    mark_angle(drawing, scene.thrower, scene.runner, meeting, "φ");
  }
  if (!chase.is_general()) {
    drawing.label_along(scene.thrower, meeting, "b·t", {.tint = Tint::red});
    drawing.label_along(meeting, scene.runner, "s·t", {.tint = Tint::blue});
  }
  return finished(std::move(drawing), chase, scene,
                  "The line of sight is dashed. The thin arrow is the run and the heavy one the "
                  "ball's flight; they meet at $r$.");
}

}  // namespace showwork::intercept
