#include "kinds/meshes/dcel_link/mistakes.hpp"

#include <algorithm>

#include "kinds/meshes/dcel_link/rings.hpp"
#include "kinds/shared/meshes/elements.hpp"

namespace showwork::dcel_link {
namespace {

using HalfEdges = std::vector<HalfEdge>;

Record as_link(const Dcel& mesh, const HalfEdges& edges) {
  return {{"link", half_edge_values(mesh, edges)}};
}

/// The link with its order reversed, its half-edges, or both; and the neighbours in reverse.
std::vector<Record> clockwise(const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  std::vector<Record> variants;
  if (instance.link) {
    const HalfEdges edges = link(mesh, *instance.link).edges;
    HalfEdges twins = edges;
    for (HalfEdge& e : twins) e = mesh.twin(e);
    variants = {as_link(mesh, {twins.rbegin(), twins.rend()}),
                as_link(mesh, {edges.rbegin(), edges.rend()}), as_link(mesh, twins)};
  }
  if (instance.edge) {
    HalfEdges spokes = edge_neighbors(mesh, *instance.edge).spokes;
    std::ranges::reverse(spokes);
    const auto neighbor = [&](HalfEdge s) { return mesh.name(mesh.dest(s)); };
    variants.push_back({{"edge_neighbors", list_of(spokes, neighbor)}});
  }
  return variants;
}

/// Which of the two sides of a face that touch the vertex are listed with the others.
struct Kept {
  bool outward;
  bool inward;
};

HalfEdges face_by_face(const Dcel& mesh, Vertex v, Kept kept) {
  HalfEdges edges;
  for (const HalfEdge spoke : mesh.outgoing(v)) {
    if (mesh.is_obstacle(mesh.left(spoke))) continue;
    if (kept.outward) edges.push_back(spoke);
    for (HalfEdge s = mesh.next(spoke); mesh.dest(s) != v; s = mesh.next(s)) edges.push_back(s);
    if (kept.inward) edges.push_back(mesh.prev(spoke));
  }
  return edges;
}

HalfEdges chained(HalfEdges first, const HalfEdges& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// With the spokes among the sides of each face, or all together before the link or after it.
std::vector<Record> included_spokes(const Dcel& mesh, Vertex v) {
  const HalfEdges edges = link(mesh, v).edges;
  const HalfEdges spokes = mesh.outgoing(v);
  const HalfEdges with_outward = face_by_face(mesh, v, {.outward = true, .inward = false});
  std::vector<Record> variants{
      as_link(mesh, face_by_face(mesh, v, {.outward = true, .inward = true})),
      as_link(mesh, face_by_face(mesh, v, {.outward = false, .inward = true})),
      as_link(mesh, with_outward), as_link(mesh, chained(edges, spokes)),
      as_link(mesh, chained(spokes, edges))};
  if (mesh.on_boundary(v)) {
    // There is a spoke more than there are faces, and the outer two close the chain.
    variants.push_back(as_link(mesh, chained(with_outward, {spokes.back()})));
    variants.push_back(
        as_link(mesh, chained(chained({spokes.front()}, edges), {mesh.twin(spokes.back())})));
  }
  return variants;
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  std::vector<Mistake> found{
      {"clockwise",
       "This runs clockwise. The list, and any half-edge in it, must run counterclockwise: from "
       "`e`, turn to `e.prev.twin`.",
       giving(clockwise(instance))}};
  if (instance.link) {
    found.push_back({"included-spokes",
                     "Edges that touch the vertex were listed. The link has only the far sides of "
                     "its faces.",
                     giving(included_spokes(instance.mesh.dcel, *instance.link))});
  }
  return found;
}

}  // namespace showwork::dcel_link
