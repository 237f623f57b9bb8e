#pragma once

#include "core/spec/keys.hpp"
#include "math/planning/sight.hpp"
#include "output/solution/solution.hpp"

// What a point moves among, in the plane: how it is read, stated and drawn.

namespace showwork {

using Points = std::vector<Point>;

struct Obstacles {
  std::vector<Polygon> shapes;
  std::vector<std::string> names;
  Sight sight;

  /// Whether the point is strictly inside their union.
  bool hold(const Point& point) const;
  /// "enters P1", "passes between P1 and P2".
  Text describe(const Obstruction& obstruction) const;
};

namespace type {
/// A list of shapes, each of which may have a name.
Type obstacles();
}  // namespace type

Obstacles read_obstacles(Node list);
/// Reads a list of two numbers, which may hold square roots.
RealPoint read_real_point(Node pair);

/// The two ends of a path.
struct Ends {
  Point start;
  Point goal;
};

/// The points under these two keys, if they are given. Fails if only one is.
std::optional<Ends> read_ends(Node problem, const Key& start, const Key& goal);

/// The warning `start-blocked` or `goal-blocked` for each end that `is_blocked`. `where` ends the
/// sentence: "inside an obstacle".
std::vector<Warning> blocked_ends(const Ends& ends, const Callback<bool(const Point&)>& is_blocked,
                                  const Text& where);

/// `[x0, y0, x1, y1]` under the key `rectangle`, for a generated problem.
Record rectangle_keys(const Polygon& rectangle);

/// Whether the squared distance from `place` to any of `others` is under `squared_gap`. A generator
/// keeps its points apart, so that their marks in a figure are clear.
template <class Place>
bool is_crowded(const Place& place, const std::vector<Place>& others, int squared_gap) {
  return any_of(others,
                [&](const Place& old) { return squared_length(old - place) < squared_gap; });
}

/// "q1" for the first of the points that a problem asks about.
std::string query_label(std::size_t position);
/// "q1 = (0, 1), q2 = (2, 3)".
Text queries_text(const Points& queries);
/// Hollow dots with those labels, unless there are more than `most`.
void add_queries(Drawing& drawing, const Points& queries, std::size_t most);
/// A named dot, with an arrow to where it is next.
void add_mover(Drawing& drawing, Spot from, Spot to, std::string label, Tint tint);

Text sight_rule();
/// Its corners, and those of each hole.
Text corners_text(const Polygon& shape);
/// A table of them, or a sentence that there are none.
void state_obstacles(const Obstacles& obstacles, Steps& steps);

Drawing draw_obstacles(const Obstacles& obstacles);
/// Names them, unless they are many. Add more important labels first.
void label_obstacles(Drawing& drawing, const Obstacles& obstacles);
/// The outline of a room, with its holes dark.
void add_walls(Drawing& drawing, const Polygon& room);
/// The drawing on graph paper; nothing if it would not be legible.
std::optional<Figure> paper_figure(Drawing drawing, Text caption);

}  // namespace showwork
