#include <queue>

#include "kinds/navigation/funnel/kind.hpp"
#include "math/mesh/dual_graph.hpp"

namespace showwork::funnel {
namespace {

using Faces = std::vector<Face>;

/// The first edge as it is crossed. If the start is on it, what follows decides.
HalfEdge first_crossing(const Dcel& mesh, const Crossings& edges, const Faces& starts, Faces next) {
  if (edges.size() > 1) next = {mesh.left(edges[1]), mesh.left(mesh.twin(edges[1]))};
  const HalfEdge back = mesh.twin(edges[0]);
  const bool may_go = has(starts, mesh.left(edges[0]));
  const bool may_go_back = has(starts, mesh.left(back));
  if (may_go && (!may_go_back || has(next, mesh.left(back)))) return edges[0];
  if (may_go_back) return back;
  throw MeshError(0, "this is not a side of a triangle that holds the start; begin with one");
}

/// The vertices that are seen from a point in the triangles `around`; nothing if the goal is. A
/// cone of sight spreads from triangle to triangle. A vertex just behind another may be left out.
std::optional<std::vector<Vertex>> look_from(const Dcel& mesh, const Point& eye,
                                             const Faces& around, const Point& goal,
                                             const Faces& goals) {
  if (std::ranges::find_first_of(around, goals) != around.end()) return std::nullopt;
  const auto hand = [&](auto v, auto& at) { return orientation(eye, mesh.position(v), at); };
  // Each looks out of the triangle on the left of an edge, between a right and a left vertex.
  std::vector<std::tuple<HalfEdge, Vertex, Vertex>> cones;
  std::vector<Vertex> seen;
  std::vector<HalfEdge> sides;
  for (const Face f : around) append(sides, mesh.sides(f));
  for (const HalfEdge e : sides) {
    const Vertex v = seen.emplace_back(mesh.org(e));
    if (hand(v, mesh.position(mesh.dest(e))) > 0) cones.emplace_back(e, v, mesh.dest(e));
  }
  while (!cones.empty()) {
    spend(15);
    const auto [through, right, left] = cones.back();
    cones.pop_back();
    const HalfEdge in = mesh.twin(through);
    if (mesh.is_obstacle(mesh.left(in))) continue;
    const bool holds_goal = std::ranges::binary_search(goals, mesh.left(in));
    if (holds_goal && hand(right, goal) >= 0 && hand(left, goal) <= 0) return std::nullopt;
    const Vertex far = mesh.dest(mesh.next(in));
    const bool is_past_right = hand(right, mesh.position(far)) > 0;
    const bool is_before_left = hand(left, mesh.position(far)) < 0;
    if (is_past_right && is_before_left) seen.push_back(far);
    if (is_past_right) cones.emplace_back(mesh.next(in), right, is_before_left ? far : left);
    if (is_before_left) cones.emplace_back(mesh.prev(in), is_past_right ? far : right, left);
  }
  return seen;
}

/// The end of a sentence, if another route is shorter. The first test spares most meshes a search.
std::optional<Text> why_not_shortest(const Dcel& mesh, const Ends& ends, const Crossings& crossings,
                                     const Points& path) {
  std::set<Point> bends;
  for (std::size_t i = 1; i + 1 < path.size(); ++i) bends.insert(path[i]);
  for (const HalfEdge e : crossings) {
    for (const Vertex v : {mesh.org(e), mesh.dest(e)}) {
      if (mesh.on_boundary(v) || !bends.contains(mesh.position(v))) continue;
      return compose(", because this one bends at {}, which is on no wall.", vertex_text(mesh, v));
    }
  }
  const std::optional<Points> shorter = shorter_path(mesh, ends, length_of(path).to_double());
  if (!shorter) return std::nullopt;
  return compose(", {}, whose length is {}.", route_text(*shorter), decimal(length_of(*shorter)));
}

}  // namespace

// A* over the vertices. The start is the one that is not valid.
std::optional<Points> shorter_path(const Dcel& mesh, const Ends& ends, double length) {
  const auto apart = [](const Point& a, const Point& b) { return size_of(spot(a - b)); };
  const auto place = [&](Vertex v) { return v.valid() ? mesh.position(v) : ends.start; };
  const auto left_of_edge = [&](HalfEdge e) { return mesh.left(e); };
  const auto is_open = [&](HalfEdge e) { return !mesh.is_obstacle(mesh.left(e)); };
  const Faces goals = triangles_at(mesh, ends.goal);
  IndexedVector<Vertex, double> best(mesh.vertices().size(), HUGE_VAL);
  IndexedVector<Vertex, Vertex> parent(mesh.vertices().size());
  using Entry = std::tuple<double, double, Vertex>;  // f, d and the vertex.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  queue.emplace(apart(ends.start, ends.goal), 0, Vertex());
  while (!queue.empty() && std::get<0>(queue.top()) < length * (1 - 1e-12)) {
    const auto [f, d, u] = queue.top();
    queue.pop();
    if (u.valid() && d > best[u]) continue;
    const Faces around = u.valid() ? filtered(mesh.outgoing(u), is_open, left_of_edge)
                                   : triangles_at(mesh, ends.start);
    const auto seen = look_from(mesh, place(u), around, ends.goal, goals);
    if (!seen) {
      Points path{ends.goal, place(u)};
      for (Vertex v = u; v.valid(); v = parent[v]) path.push_back(place(parent[v]));
      return corners_of({path.rbegin(), path.rend()});
    }
    for (const Vertex v : *seen) {
      const double through = d + apart(place(u), place(v));
      if (through >= best[v] * (1 - 1e-14)) continue;
      best[v] = through;
      parent[v] = u;
      queue.emplace(through + apart(place(v), ends.goal), through, v);
    }
  }
  return std::nullopt;
}

void Funnel::add(Side side, const Point& point) {
  const auto [own, other] = side == Side::left ? std::tie(left, right) : std::tie(right, left);
  const int sign = side == Side::left ? 1 : -1;
  const auto turn = [&](auto& from, auto& to) { return sign * orientation(from, to, point); };
  // The way to the point no longer bends round these.
  while (!own.empty() && turn(own.size() > 1 ? own.end()[-2] : settled.back(), own.back()) <= 0) {
    own.pop_back();
  }
  // It is past the other side, so every path from now on bends round these.
  while (own.empty() && !other.empty() && turn(settled.back(), other.front()) < 0) {
    settled.push_back(other.front());
    other.pop_front();
  }
  if (!own.empty() || point != settled.back()) own.push_back(point);
}

void Funnel::cross(const Segment& next) {
  if (!portal || portal->to != next.to) add(Side::left, next.to);
  if (!portal || portal->from != next.from) add(Side::right, next.from);
  portal = next;
}

Crossings crossings_along(const Dcel& mesh, const Ends& ends, std::vector<HalfEdge> edges) {
  const Faces starts = triangles_at(mesh, ends.start);
  const Faces goals = triangles_at(mesh, ends.goal);
  const bool are_together = std::ranges::find_first_of(starts, goals) != starts.end();
  if (edges.empty() && are_together) return edges;
  const char* apart = "no triangle holds both the start and the goal; list the edges between them";
  if (edges.empty()) throw MeshError(0, apart);
  HalfEdge in;  // The edge before, with the triangle that it leads into on its left.
  for (std::size_t i = 0; i < edges.size(); ++i) {
    HalfEdge& e = edges[i];
    if (mesh.on_boundary(e)) throw MeshError(i, "this edge is a wall, and cannot be crossed");
    if (i == 0) e = first_crossing(mesh, edges, starts, goals);
    if (i > 0 && mesh.left(e) != mesh.left(in)) e = mesh.twin(e);
    if (e == in) throw MeshError(i, "this edge has just been crossed; do not go back over it");
    if (i > 0 && mesh.left(e) != mesh.left(in)) {
      throw MeshError(i,
                      "this is not a side of the triangle that the edge before it leads into; list "
                      "every edge that is crossed, in order");
    }
    in = mesh.twin(e);
  }
  if (has(goals, mesh.left(in))) return edges;
  throw MeshError(edges.size() - 1,
                  "the route ends in a triangle that does not hold the goal; continue it");
}

std::optional<Crossings> route_of(const Instance& instance) {
  if (instance.route) return instance.route;
  const Dcel& mesh = instance.mesh.dcel;
  const DualGraph dual(mesh, inner_edges(mesh));
  const Ends& ends = instance.ends;
  const auto way = dual.route(triangles_at(mesh, ends.start), triangles_at(mesh, ends.goal));
  return way ? std::optional(crossings_along(mesh, ends, way->edges)) : std::nullopt;
}

Portals portals_of(const Dcel& mesh, const Crossings& crossings) {
  return mapped(crossings, [&](HalfEdge e) {
    return Portal{vertex_name(mesh, mesh.dest(e)), vertex_name(mesh, mesh.org(e))};
  });
}

Points midpoint_path(const Dcel& mesh, const Ends& ends, const Crossings& crossings) {
  Points path{ends.start};
  for (const HalfEdge e : crossings) path.push_back(mesh.segment(e).at(Rational(1, 2)));
  path.push_back(ends.goal);
  return path;
}

Points pulled_path(const Dcel& mesh, const Ends& ends, const Crossings& crossings) {
  Funnel funnel{{ends.start}};
  for (const HalfEdge e : crossings) funnel.cross(mesh.segment(e));
  funnel.add(Side::left, ends.goal);
  append(funnel.settled, funnel.left);
  return corners_of(funnel.settled);
}

Answers solve(const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  const Ends& ends = instance.ends;
  std::vector<Warning> warnings = warnings_about(instance.mesh);
  const std::optional<Crossings> route = route_of(instance);
  if (!route) {
    const auto is_outside = [&](const Point& end) { return triangles_at(mesh, end).empty(); };
    append(warnings, blocked_ends(ends, is_outside, "outside the mesh"));
    return {std::nullopt, std::nullopt, std::nullopt, std::nullopt, warnings};
  }
  const Points path = pulled_path(mesh, ends, *route);
  if (const auto reason = why_not_shortest(mesh, ends, *route, path)) {
    const Text text = "Other triangles hold a shorter path" + *reason;
    warnings.push_back({"shorter-route", text, {&Answers::path, &Answers::length}});
  }
  const Number by_midpoints = length_of(midpoint_path(mesh, ends, *route));
  return {portals_of(mesh, *route), by_midpoints, path, length_of(path), warnings};
}

}  // namespace showwork::funnel
