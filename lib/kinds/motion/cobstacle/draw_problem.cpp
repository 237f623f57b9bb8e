#include <algorithm>

#include "kinds/motion/cobstacle/draw.hpp"
#include "kinds/motion/cobstacle/limits.hpp"
#include "kinds/motion/cobstacle/sketch.hpp"
#include "output/figure/panel.hpp"

namespace showwork::cobstacle {
namespace {

/// Whether the robot, where it is given, would neither be hidden nor answer a query.
bool fits_in_scene(const Instance& instance) {
  if (instance.queries && std::ranges::count(*instance.queries, instance.reference) > 0) {
    return false;
  }
  const std::vector<Polygon> box{{rectangle_around(instance.robot.outer, {1, 100})}};
  if (!intersection(box, instance.obstacles).empty()) return false;
  return !instance.workspace || difference(box, {&*instance.workspace, 1}).empty();
}

/// Whether the robot is so far from the scene that both would be specks on one sheet of paper.
bool is_far_from(const Drawing& scene, const Instance& instance) {
  if (scene.marks().empty()) return false;
  const Extent whole = extent_of(scene);
  return size_of(spot(instance.reference) - whole.center()) > 3 * size_of(whole.size());
}

void add_robot(Drawing& drawing, const Instance& instance) {
  add_polygon(drawing, instance.robot, pens::robot);
  drawing.dot(spot(instance.reference), pens::hollow);
}

/// Paper to draw the C-obstacles on. It is as wide on every side, so that it hints at nothing.
void add_margins(Drawing& scene, const Instance& instance) {
  Rational reach;
  for (const Point& corner : instance.robot.outer) {
    const Point offset = corner - instance.reference;
    reach = std::max({reach, abs(offset.x), abs(offset.y)});
  }
  // Graph paper has a square to spare already.
  const Rational margin = reach > 1 ? reach - 1 : reach;
  for (const Polygon& obstacle : instance.obstacles) {
    scene.region({spots(rectangle_around(obstacle.outer, margin))}, {.line = Line::none});
  }
}

Drawing given_scene(const Instance& instance) {
  Drawing scene;
  if (instance.workspace) add_polygon(scene, *instance.workspace, pens::wall);
  if (!instance.workspace) add_margins(scene, instance);
  if (instance.trip) add_ends(scene, *instance.trip);
  add_obstacles(scene, instance);
  return scene;
}

}  // namespace

bool is_illustrated(const Steps& steps, const Instance& instance) {
  return steps.wants_figures() && is_drawable(instance);
}

Figure draw_problem(const Instance& instance) {
  Drawing scene = given_scene(instance);
  Text caption = compose("The robot is {}, with a hollow dot at its reference point.",
                         instance.robot.is_segment() ? "the heavy segment" : "hatched");
  if (!instance.obstacles.empty()) caption += " Obstacles are dark.";
  if (instance.workspace) caption += " The heavy outline is the workspace.";
  if (instance.queries && instance.queries->size() <= limits::points_labelled) {
    for (const Point& query : *instance.queries) {
      scene.dot(spot(query));
      label_point(scene, query);
    }
    if (!instance.queries->empty()) caption += " Dots with coordinates are placements to test.";
  }

  if (fits_in_scene(instance) && !is_far_from(scene, instance)) {
    add_robot(scene, instance);
    return {{on_paper(std::move(scene))}, caption};
  }
  Drawing robot;
  add_robot(robot, instance);
  return {{on_paper(std::move(robot), "The robot"), on_paper(std::move(scene), "Its surroundings")},
          caption};
}

}  // namespace showwork::cobstacle
