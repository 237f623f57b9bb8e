// The shortest path through a whole mesh: A* over its vertices, with what each of them sees found
// by spreading a cone of sight from triangle to triangle.

#include <queue>

#include "kinds/navigation/funnel/kind.hpp"
#include "math/mesh/dual_graph.hpp"

namespace showwork::funnel {
namespace {

/// What is seen from a point of the mesh. A vertex that is just behind another may be left out.
struct Sighting {
  std::vector<Vertex> vertices;
  bool has_goal = false;
};

Sighting look_from(const Dcel& mesh, const Point& eye, const std::vector<Face>& around,
                   const Point& goal, const std::vector<Face>& goals) {
  /// It looks out of the triangle on the left of `through`, strictly between two vertices.
  struct Cone {
    HalfEdge through;
    Vertex right;
    Vertex left;
  };
  const auto hand = [&](Vertex v, const Point& point) {
    return orientation(eye, mesh.position(v), point);
  };
  Sighting seen{.has_goal = std::ranges::find_first_of(around, goals) != around.end()};
  std::vector<Cone> cones;
  for (const Face f : around) {
    for (const HalfEdge e : mesh.sides(f)) {
      seen.vertices.push_back(mesh.org(e));
      if (hand(mesh.org(e), mesh.position(mesh.dest(e))) > 0) {
        cones.push_back({e, mesh.org(e), mesh.dest(e)});
      }
    }
  }
  while (!cones.empty()) {
    spend(15);
    const auto [through, right, left] = cones.back();
    cones.pop_back();
    const HalfEdge entrance = mesh.twin(through);
    if (mesh.is_obstacle(mesh.left(entrance))) continue;
    if (std::ranges::binary_search(goals, mesh.left(entrance)) && hand(right, goal) >= 0 &&
        hand(left, goal) <= 0) {
      seen.has_goal = true;
    }
    const Vertex far = mesh.dest(mesh.next(entrance));
    const bool is_past_right = hand(right, mesh.position(far)) > 0;
    const bool is_before_left = hand(left, mesh.position(far)) < 0;
    if (is_past_right && is_before_left) seen.vertices.push_back(far);
    if (is_past_right) cones.push_back({mesh.next(entrance), right, is_before_left ? far : left});
    if (is_before_left) cones.push_back({mesh.prev(entrance), is_past_right ? far : right, left});
  }
  return seen;
}

std::vector<Face> triangles_around(const Dcel& mesh, Vertex v) {
  std::vector<Face> around;
  for (const HalfEdge e : mesh.outgoing(v)) {
    if (!mesh.is_obstacle(mesh.left(e))) around.push_back(mesh.left(e));
  }
  return around;
}

}  // namespace

std::optional<Points> shorter_path(const Dcel& mesh, const Ends& ends, double length) {
  const auto apart = [](const Point& a, const Point& b) { return size_of(spot(a - b)); };
  const std::vector<Face> goals = triangles_at(mesh, ends.goal);
  // The start is the vertex that is not valid.
  const auto place = [&](Vertex v) { return v.valid() ? mesh.position(v) : ends.start; };
  IndexedVector<Vertex, double> best(mesh.vertices().size(), HUGE_VAL);
  IndexedVector<Vertex, Vertex> parent(mesh.vertices().size());
  using Entry = std::tuple<double, double, Vertex>;  // f, d and the vertex.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  queue.emplace(apart(ends.start, ends.goal), 0, Vertex());
  while (!queue.empty() && std::get<0>(queue.top()) < length * (1 - 1e-12)) {
    const auto [f, d, u] = queue.top();
    queue.pop();
    if (u.valid() && d > best[u]) continue;
    const auto around = u.valid() ? triangles_around(mesh, u) : triangles_at(mesh, ends.start);
    const Sighting seen = look_from(mesh, place(u), around, ends.goal, goals);
    if (seen.has_goal) {
      Points path{ends.goal};
      for (Vertex v = u; v.valid(); v = parent[v]) path.push_back(place(v));
      path.push_back(ends.start);
      return corners_of({path.rbegin(), path.rend()});
    }
    for (const Vertex v : seen.vertices) {
      const double through = d + apart(place(u), place(v));
      if (through >= best[v] * (1 - 1e-14)) continue;
      best[v] = through;
      parent[v] = u;
      queue.emplace(through + apart(place(v), ends.goal), through, v);
    }
  }
  return std::nullopt;
}

}  // namespace showwork::funnel
