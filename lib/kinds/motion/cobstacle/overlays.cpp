#include "kinds/motion/cobstacle/explain.hpp"

namespace showwork::cobstacle {
namespace {

Polylines strokes_of(const std::vector<Polygon>& polygons) {
  Polylines strokes;
  for (const Polygon& polygon : polygons) {
    for (Spots ring : outlines_of(polygon)) {
      // Two corners of a student's may stand for a rectangle, as they do for the judge.
      if (ring.size() == 2) {
        ring = {ring[0], {ring[1].x, ring[0].y}, ring[1], {ring[0].x, ring[1].y}};
      }
      std::ranges::copy(sides_around(ring), std::back_inserter(strokes));
    }
  }
  return strokes;
}

Figure origin_on_paper() {
  Drawing drawing;
  drawing.dot({0, 0}, pens::hollow);
  drawing.graph_paper = true;
  drawing.largest_unit = 36;
  return {{std::move(drawing)}, "The hollow dot is the origin."};
}

}  // namespace

void illustrate(const Instance& instance, Rubric& rubric) {
  const auto scene = [&instance] {
    return is_drawable(instance) ? std::optional(draw_scene(instance)) : std::nullopt;
  };
  rubric[&Answers::reflected].illustrate =
      drawn_on(origin_on_paper, [&instance](const Value& answer) {
        const auto robot = value_as<Polygon>(answer);
        return instance.robot.is_segment() ? sides_around(spots(robot.outer)) : strokes_of({robot});
      });
  rubric[&Answers::cobstacles].illustrate = drawn_on(scene, [](const Value& answer) {
    std::vector<Polygon> polygons;
    for (const auto& [name, polygon] : answer.record()) {
      if (!polygon.is_none()) polygons.push_back(value_as<Polygon>(polygon));
    }
    return strokes_of(polygons);
  });
  rubric[&Answers::inside].illustrate = drawn_on(scene, [](const Value& answer) {
    return strokes_of(value_as<std::vector<Polygon>>(answer));
  });
  rubric[&Answers::path].illustrate = drawn_on(scene, [](const Value& answer) {
    return steps_through(spots(value_as<Route>(answer).corners));
  });
}

}  // namespace showwork::cobstacle
