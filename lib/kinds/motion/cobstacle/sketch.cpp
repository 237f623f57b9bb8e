#include "kinds/motion/cobstacle/sketch.hpp"

#include <algorithm>
#include <set>

#include "kinds/motion/cobstacle/limits.hpp"

namespace showwork::cobstacle {
namespace {

std::vector<Point> corners_of(std::span<const Polygon> polygons) {
  std::vector<Point> points;
  for (const Polygon& polygon : polygons) {
    for (const Segment& edge : sides(polygon)) points.push_back(edge.from);
  }
  return points;
}

}  // namespace

bool is_drawable(const Instance& instance) {
  std::vector<Polygon> shapes = instance.obstacles;
  if (instance.workspace) shapes.push_back(*instance.workspace);
  std::vector<Point> points = corners_of(shapes);
  // A C-obstacle has about as many corners as its obstacle and the robot together.
  if (points.size() + (shapes.size() + 1) * corner_count(instance.robot) > limits::corners_drawn) {
    return false;
  }
  points.insert(points.end(), instance.robot.outer.begin(), instance.robot.outer.end());
  points.push_back(instance.reference);
  if (instance.trip) points.insert(points.end(), {instance.trip->from, instance.trip->to});
  if (instance.queries) {
    points.insert(points.end(), instance.queries->begin(), instance.queries->end());
  }
  return std::ranges::all_of(points, [](const Point& point) {
    return abs(point.x) <= limits::farthest_drawn && abs(point.y) <= limits::farthest_drawn;
  });
}

void add_obstacles(Drawing& drawing, const Instance& instance) {
  for (std::size_t i = 0; i < instance.obstacles.size(); ++i) {
    add_polygon(drawing, instance.obstacles[i], pens::obstacle);
    if (instance.obstacles.size() > limits::points_labelled) continue;
    drawing.label_within(outlines_of(instance.obstacles[i]), instance.names[i], {.bold = true});
  }
}

void add_ends(Drawing& drawing, const Segment& trip) {
  const auto add = [&](const Point& end, const char* letter) {
    drawing.dot(spot(end));
    drawing.label_near(spot(end), letter, {.bold = true});
  };
  if (trip.from == trip.to) return add(trip.from, "s = t");
  add(trip.from, "s");
  add(trip.to, "t");
}

void label_corners(Drawing& drawing, std::span<const Polygon> polygons) {
  const std::vector<Point> points = corners_of(polygons);
  if (points.size() > limits::points_labelled) return;
  for (const Point& corner : std::set(points.begin(), points.end())) {
    drawing.dot(spot(corner));
    label_point(drawing, corner);
  }
}

}  // namespace showwork::cobstacle
