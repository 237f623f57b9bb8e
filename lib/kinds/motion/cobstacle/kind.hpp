#pragma once

#include "kinds/framework/toolkit.hpp"
#include "marking/judges/corners.hpp"
#include "marking/judges/polygon_judges.hpp"

namespace showwork::cobstacle {

/// Its polygons are canonical.
struct Instance {
  Polygon robot;
  Point reference;
  std::vector<Polygon> obstacles;
  std::vector<std::string> names;  // One for each obstacle.
  std::optional<Polygon> workspace;
  std::optional<Segment> trip;  // From the start to the goal.
  bool any_path = false;        // Whether a path that is not shortest is right too.
  std::optional<std::vector<Point>> queries;
};

/// The corners of a path.
struct Route {
  std::vector<Point> corners;
};

struct Answers {
  Answer<Polygon, "reflected"> reflected;
  Answer<ByName<Polygon>, "cobstacles"> cobstacles;
  Answer<std::vector<Polygon>, "inside"> inside;
  Answer<Number, "free_area"> free_area;
  Answer<std::vector<bool>, "collides"> collides;
  Answer<bool, "reachable"> reachable;
  Answer<std::optional<Route>, "path"> path;
  Answer<std::optional<Number>, "length"> length;
  std::vector<Warning> warnings;
};

/// Whether the problem is small enough to solve again for each sheet, with this robot.
bool is_quick_to_redo(const Instance& instance, const Polygon& robot);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
/// Says how polygons and paths are drawn in a report.
void illustrate(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::cobstacle

/// A student's polygon keeps its rings as they were written. They may cross, or enclose nothing.
template <>
struct showwork::AnswerType<showwork::Polygon> {
  static Shape shape() { return shape::polygon(); }
  static Value to_value(const Polygon& polygon) { return polygon_value(polygon); }
  static Polygon from_value(const Value& value) { return rings_in(content_as<Record>(value)); }
};

template <>
struct showwork::AnswerType<showwork::cobstacle::Route> {
  static Shape shape() { return shape::path(shape::point().or_named()); }
  static Value to_value(const cobstacle::Route& route) { return list_of(route.corners); }
  static cobstacle::Route from_value(const Value& value) { return {points_in(value)}; }
};
