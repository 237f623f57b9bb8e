#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"
#include "math/geometry/convex.hpp"
#include "math/planning/paths.hpp"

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
  std::optional<Points> queries;
};

struct Route {
  Points corners;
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

/// The search for a path.
struct Journey {
  Contacts at_start;
  Contacts at_goal;
  /// Built only if both ends are free and the straight move is not.
  std::optional<VisibilityGraph> visibility;
  std::optional<Path> path;
  /// Where the path enters a gap exactly as wide as the robot, if no route avoids all such gaps.
  std::optional<Point> squeeze;
};

/// Everything that solving finds. A member that the instance does not need is left empty.
struct Analysis {
  Polygon reflection;
  std::vector<Polygon> cobstacles;
  std::optional<Confinement> confinement;
  Region free_region;  // Within the workspace.
  std::optional<FreeSpace> space;
  std::vector<Contacts> at_queries;
  std::optional<Journey> journey;
};

Analysis analyse(const Instance& instance);
Answers answers_of(const Instance& instance, const Analysis& analysis);

/// The least rectangle that holds `shapes` and `points`, with `margin` to spare.
Polygon frame_around(std::span<const Polygon> shapes, const Rational& margin, Points points = {});
/// Its width plus its height.
Rational extent(const Polygon& polygon);

// Single steps, for a problem that a student or a wrong method has changed.

/// The robot, reflected in its reference point, with that point moved to the origin.
Polygon reflection_of(const Instance& instance);
FreeSpace free_space_of(const Instance& instance);
ByName<Polygon> cobstacles_of(const Instance& instance);
Region inside_of(const Instance& instance);
/// Leaves `squeeze` empty.
Journey travel(const FreeSpace& space, const Segment& trip);
/// Gives `reachable`, `path` and `length`.
Answers path_answers(const std::optional<Path>& path);
/// The shortest path that is found when the plane is turned upside down. If the ways around both
/// sides of an obstacle are equally short, this is the one that the key does not take.
std::optional<Route> path_by_other_side(const Instance& instance);
/// Whether the problem is small enough to solve again for each sheet.
bool is_quick_to_redo(const Instance& instance);

/// Lets later answers follow from the student's own polygons, whether wrong or only rounded.
void follow_polygons(const Instance& instance, const Lazy<Analysis>& analysis, Rubric& rubric);

// The working.

/// Past this many obstacles or regions, the working gives only the first few.
inline constexpr std::size_t most_shapes_shown = 12;
/// Past this many sums of pieces, the working does not list them.
inline constexpr std::size_t most_sums_shown = 60;

/// "(0, 0), (2, 0), (0, 1)"; a long ring is cut short.
Text corners(const Ring& ring);

/// "corners (0, 0), (2, 0), (0, 1), and area 1", with any holes in between.
Text outline(const Polygon& polygon);

/// "Q₁", given "Q" and 0.
inline Text numbered(const char* letter, std::size_t i) { return subscripted(letter, i + 1); }

/// "the robot overlaps P1 and P2, and is not within the workspace".
Text collision(const Instance& instance, const Contacts& contacts);

// The later sections of the working, and their figures, need their part of the analysis.
void explain_workspace(Steps& steps, const Instance& instance, const Analysis& analysis);
void explain_queries(Steps& steps, const Instance& instance, const Analysis& analysis);
void explain_journey(Steps& steps, const Instance& instance, const Analysis& analysis);

// Figures. All but the question's need an instance that is illustrated.

/// Whether the working of this instance gets figures.
bool is_illustrated(const Steps& steps, const Instance& instance);
/// Shows only the given data; nothing if there is too much.
std::optional<Figure> draw_problem(const Instance& instance);

Figure draw_reflection(const Instance& instance, const Polygon& reflection);

/// A frame for each step of the merge.
Figure draw_merge(const std::string& label, const Ring& obstacle, const Polygon& reflection,
                  const EdgeMerge& merge);

/// `sums` are those of the convex pieces. They may be left out.
Figure draw_union(const std::string& label, const Polygon& obstacle, const Decomposition& cut,
                  std::span<const Ring> sums, const Polygon& cobstacle);

Figure draw_free_space(const Instance& instance, const Analysis& analysis);
Figure draw_queries(const Instance& instance, const Analysis& analysis);
Figure draw_journey(const Instance& instance, const Analysis& analysis);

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
