#include "core/base/limits.hpp"
#include "kinds/motion/cobstacle/draw.hpp"
#include "kinds/motion/cobstacle/limits.hpp"
#include "kinds/motion/cobstacle/sketch.hpp"
#include "math/planning/barrier.hpp"

namespace showwork::cobstacle {
namespace {

/// The C-obstacles, with the obstacles and the walls that they grow from.
Drawing configuration_space(const Instance& instance, const Analysis& analysis) {
  Drawing drawing;
  // Fills go first, so that no outline is lost where two overlap.
  for (const Polygon& cobstacle : analysis.cobstacles) {
    add_polygon(drawing, cobstacle, {Line::none, Fill::light, pens::cobstacle.tint});
  }
  if (instance.workspace) {
    const Region& inside = analysis.confinement->inside;
    std::vector<Point> points = instance.workspace->outer;
    for (const Polygon& region : inside) {
      points.insert(points.end(), region.outer.begin(), region.outer.end());
    }
    const Ring box = rectangle_around(points, 0);
    const Polygon field{rectangle_around(box, (box[2].x - box[0].x + box[2].y - box[0].y) / 70)};
    for (const Polygon& outside : difference({&field, 1}, inside)) {
      add_polygon(drawing, outside, {Line::none, Fill::hatched, Tint::grey});
    }
    for (const Polygon& region : inside) add_polygon(drawing, region, {.line = Line::thin});
    add_polygon(drawing, *instance.workspace, {.line = Line::dashed});
  }
  add_obstacles(drawing, instance);
  for (const Polygon& cobstacle : analysis.cobstacles) {
    add_polygon(drawing, cobstacle, {Line::thin, Fill::none, pens::cobstacle.tint});
  }
  return drawing;
}

Text legend(const Instance& instance) {
  Text text = "Free space is white.";
  if (!instance.obstacles.empty()) text += " C-obstacles are light, and their obstacles dark.";
  if (instance.workspace) {
    text += " The C-obstacle of the outside is hatched, and the walls are dashed.";
  }
  return text;
}

Text add_path(Drawing& drawing, const Path& path) {
  const std::vector<Point>& points = path.corners;
  drawing.line(spots(points), {.line = Line::heavy, .tint = Tint::red, .arrow = true});
  for (std::size_t i = 1; i + 1 < points.size() && points.size() <= limits::points_labelled; ++i) {
    drawing.dot(spot(points[i]));
    label_point(drawing, points[i]);
  }
  return points.size() > 1 ? "The heavy arrow is a shortest path from $s$ to $t$."
                           : "The robot need not move.";
}

Text add_barrier(Drawing& drawing, const Analysis& analysis, const Barrier& barrier) {
  constexpr Pen blocking{.line = Line::heavy, .tint = Tint::red};
  for (const ObstacleId id : barrier.obstacles) {
    if (id != walls) add_polygon(drawing, analysis.cobstacles[id.value()], blocking);
  }
  for (const Barrier::Joint& joint : barrier.joints) drawing.dot(spot(joint.point), pens::hollow);
  Text text = "There is no path from $s$ to $t$.";
  if (barrier.obstacles.front() != walls) text += " Heavy outlines bar the way.";
  if (!barrier.joints.empty()) text += " A hollow dot is where two C-obstacles overlap.";
  return text;
}

}  // namespace

Figure draw_free_space(const Instance& instance, const Analysis& analysis) {
  Drawing drawing = configuration_space(instance, analysis);
  label_corners(drawing, analysis.confinement->inside);
  return {{on_paper(std::move(drawing))}, legend(instance)};
}

Figure draw_queries(const Instance& instance, const Analysis& analysis) {
  Drawing drawing = configuration_space(instance, analysis);
  const std::vector<Point>& queries = *instance.queries;
  const std::size_t shown = std::min(queries.size(), showwork::limits::working_rows);
  for (std::size_t i = 0; i < shown; ++i) {
    drawing.dot(spot(queries[i]),
                {.fill = analysis.at_queries[i].collides() ? Fill::solid : Fill::white});
    if (shown <= limits::points_labelled) label_point(drawing, queries[i]);
  }
  return {{on_paper(std::move(drawing))},
          "The placements in the table: the robot collides at a solid dot, and not at a hollow "
          "one. " +
              legend(instance)};
}

Figure draw_journey(const Instance& instance, const Analysis& analysis) {
  Drawing drawing = configuration_space(instance, analysis);
  const Journey& journey = *analysis.journey;
  const Segment& trip = *instance.trip;
  Text outcome = "There is no path from $s$ to $t$, as one of them is not free.";
  if (journey.path) {
    outcome = add_path(drawing, *journey.path);
    if (journey.squeeze) outcome += " It squeezes through a gap that is free but has no width.";
  } else if (journey.visibility) {
    outcome =
        add_barrier(drawing, analysis, find_barrier(*analysis.space, trip.from, trip.to).value());
  }
  add_ends(drawing, trip);
  return {{on_paper(std::move(drawing))}, outcome + " " + legend(instance)};
}

}  // namespace showwork::cobstacle
