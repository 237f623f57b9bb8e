#include "kinds/meshes/dcel_link/rings.hpp"

namespace showwork::dcel_link {

Link link(const Dcel& mesh, Vertex v) {
  Link link{.center = v, .closed = !mesh.on_boundary(v)};
  HalfEdge e = mesh.incident(v);
  do {
    const std::size_t before = link.edges.size();
    if (!mesh.is_obstacle(mesh.left(e))) {
      for (HalfEdge s = mesh.next(e); mesh.dest(s) != v; s = mesh.next(s)) link.edges.push_back(s);
    }
    link.stages.push_back({e, link.edges.size() - before});
    e = mesh.twin(mesh.prev(e));
  } while (e != mesh.incident(v));
  return link;
}

EdgeNeighbors edge_neighbors(const Dcel& mesh, HalfEdge e) {
  EdgeNeighbors neighbors{e};
  for (const HalfEdge start : {mesh.twin(e), e}) {
    for (HalfEdge s = mesh.twin(mesh.prev(start)); s != start; s = mesh.twin(mesh.prev(s))) {
      neighbors.spokes.push_back(s);
    }
  }
  return neighbors;
}

}  // namespace showwork::dcel_link
