
#include "kinds/navigation/funnel/kind.hpp"
#include "kinds/shared/meshes/elements.hpp"
#include "math/mesh/dual_graph.hpp"

namespace showwork::funnel {
namespace {

bool is_among(const std::vector<Face>& triangles, Face f) {
  return std::ranges::find(triangles, f) != triangles.end();
}

/// The first edge as it is crossed. If the start is on it, what follows decides.
HalfEdge first_crossing(const Dcel& mesh, const std::vector<HalfEdge>& edges,
                        const std::vector<Face>& starts, const std::vector<Face>& goals) {
  const std::vector<Face> onward =
      edges.size() == 1 ? goals : std::vector{mesh.left(edges[1]), mesh.left(mesh.twin(edges[1]))};
  const HalfEdge e = edges[0];
  const HalfEdge back = mesh.twin(e);
  const bool may_go = is_among(starts, mesh.left(e));
  const bool may_go_back = is_among(starts, mesh.left(back));
  if (!may_go && !may_go_back) {
    throw MeshError(0, "this is not a side of a triangle that holds the start; begin with one");
  }
  return may_go && (!may_go_back || is_among(onward, mesh.left(back))) ? e : back;
}

/// The end of a sentence, if another route is shorter. The first test spares most large meshes a
/// search.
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

void Funnel::add(Side side, const Point& point) {
  const bool is_left = side == Side::left;
  std::deque<Point>& own = chains_[is_left ? 0 : 1];
  std::deque<Point>& other = chains_[is_left ? 1 : 0];
  const auto outward = [&](const Point& from, const Point& to) {
    return (is_left ? 1 : -1) * orientation(from, to, point);
  };
  // The way to the point no longer bends round these.
  while (!own.empty() &&
         outward(own.size() > 1 ? own.end()[-2] : settled_.back(), own.back()) <= 0) {
    own.pop_back();
  }
  // It is past the other side, so every path from now on bends round these.
  while (own.empty() && !other.empty() && outward(settled_.back(), other.front()) < 0) {
    settled_.push_back(other.front());
    other.pop_front();
  }
  if (!own.empty() || point != settled_.back()) own.push_back(point);
}

void Funnel::cross(const Segment& portal) {
  if (!portal_ || portal_->to != portal.to) add(Side::left, portal.to);
  if (!portal_ || portal_->from != portal.from) add(Side::right, portal.from);
  portal_ = portal;
}

Crossings crossings_along(const Dcel& mesh, const Ends& ends, const std::vector<HalfEdge>& edges) {
  const std::vector<Face> starts = triangles_at(mesh, ends.start);
  const std::vector<Face> goals = triangles_at(mesh, ends.goal);
  if (edges.empty() && std::ranges::find_first_of(starts, goals) == starts.end()) {
    throw MeshError(0,
                    "no triangle holds both the start and the goal; list the edges between them");
  }
  Crossings crossings;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    HalfEdge e = edges[i];
    if (mesh.on_boundary(e)) throw MeshError(i, "this edge is a wall, and cannot be crossed");
    if (i == 0) {
      crossings.push_back(first_crossing(mesh, edges, starts, goals));
      continue;
    }
    const HalfEdge entrance = mesh.twin(crossings.back());
    if (mesh.left(e) != mesh.left(entrance)) e = mesh.twin(e);
    if (e == entrance) {
      throw MeshError(i, "this edge has just been crossed; do not go back over it");
    }
    if (mesh.left(e) != mesh.left(entrance)) {
      throw MeshError(i,
                      "this is not a side of the triangle that the edge before it leads into; "
                      "list every edge that is crossed, in order");
    }
    crossings.push_back(e);
  }
  if (!edges.empty() && !is_among(goals, mesh.left(mesh.twin(crossings.back())))) {
    throw MeshError(edges.size() - 1,
                    "the route ends in a triangle that does not hold the goal; continue it");
  }
  return crossings;
}

std::optional<Crossings> route_of(const Instance& instance) {
  if (instance.route) return instance.route;
  const Dcel& mesh = instance.mesh.dcel;
  const auto corridor =
      DualGraph(mesh, inner_edges(mesh))
          .route(triangles_at(mesh, instance.ends.start), triangles_at(mesh, instance.ends.goal));
  if (!corridor) return std::nullopt;
  return crossings_along(mesh, instance.ends, corridor->edges);
}

Points midpoint_path(const Dcel& mesh, const Ends& ends, const Crossings& crossings) {
  Points path{ends.start};
  for (const HalfEdge e : crossings) path.push_back(mesh.segment(e).at(Rational(1, 2)));
  path.push_back(ends.goal);
  return path;
}

Points pulled_path(const Dcel& mesh, const Ends& ends, const Crossings& crossings) {
  Funnel funnel(ends.start);
  for (const HalfEdge e : crossings) funnel.cross(mesh.segment(e));
  funnel.add(Side::left, ends.goal);
  Points path = funnel.settled();
  std::ranges::copy(funnel.chain(Side::left), std::back_inserter(path));
  return corners_of(path);
}

Answers solve(const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  Answers answers{std::nullopt, std::nullopt, std::nullopt, std::nullopt,
                  warnings_about(instance.mesh)};
  const std::optional<Crossings> crossings = route_of(instance);
  if (!crossings) {
    const auto is_outside = [&](const Point& end) { return triangles_at(mesh, end).empty(); };
    std::ranges::copy(blocked_ends(instance.ends, is_outside, "outside the mesh"),
                      std::back_inserter(answers.warnings));
    return answers;
  }
  Portals portals;
  for (const HalfEdge e : *crossings) {
    portals.push_back({vertex_name(mesh, mesh.dest(e)), vertex_name(mesh, mesh.org(e))});
  }
  const Points path = pulled_path(mesh, instance.ends, *crossings);
  answers.portals = std::move(portals);
  answers.midpoint_length = length_of(midpoint_path(mesh, instance.ends, *crossings));
  answers.path = path;
  answers.length = length_of(path);
  if (auto reason = why_not_shortest(mesh, instance.ends, *crossings, path)) {
    answers.warnings.push_back({"shorter-route",
                                "Other triangles hold a shorter path" + *std::move(reason),
                                {&Answers::path, &Answers::length}});
  }
  return answers;
}

}  // namespace showwork::funnel
