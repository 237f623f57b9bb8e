#pragma once

#include <deque>

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/meshes/elements.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::funnel {

/// The edges that are crossed. Each has the triangle before it on its left, so the walker has its
/// destination on the left, and its origin on the right.
using Crossings = std::vector<HalfEdge>;

struct Instance {
  BuiltMesh mesh;
  Ends ends;
  /// If it is given.
  std::optional<Crossings> route;
};

/// The names of its left and its right end.
using Portal = std::array<std::string, 2>;
using Portals = std::vector<Portal>;

struct Answers {
  Answer<std::optional<Portals>, "portals"> portals;
  Answer<std::optional<Number>, "midpoint_length"> midpoint_length;
  Answer<std::optional<Points>, "path"> path;
  Answer<std::optional<Number>, "length"> length;
  std::vector<Warning> warnings;
};

enum class Side { left, right };

/// The shortest paths from the start to the two ends of a portal. They are one path as far as the
/// apex, and then part into two chains, each of which bends away from the other.
struct Funnel {
  /// It ends at the apex, which the chains leave out.
  Points settled;
  std::deque<Point> left;
  std::deque<Point> right;
  std::optional<Segment> portal;

  /// Moves one end of the portal.
  void add(Side side, const Point& point);
  void cross(const Segment& next);
};

/// The edges, in either direction, as they are crossed on the way between the ends. Throws
/// MeshError, with the position of an edge, if they do not lead from one to the other.
Crossings crossings_along(const Dcel& mesh, const Ends& ends, std::vector<HalfEdge> edges);
/// The given route, or else the default one; nothing if there is none.
std::optional<Crossings> route_of(const Instance& instance);
Portals portals_of(const Dcel& mesh, const Crossings& crossings);
Points midpoint_path(const Dcel& mesh, const Ends& ends, const Crossings& crossings);
Points pulled_path(const Dcel& mesh, const Ends& ends, const Crossings& crossings);
/// The shortest path through any triangles, if it is plainly shorter than `length`.
std::optional<Points> shorter_path(const Dcel& mesh, const Ends& ends, double length);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::funnel
