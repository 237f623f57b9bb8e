#include "math/mesh/dual_graph.hpp"

namespace showwork {

std::vector<HalfEdge> inner_edges(const Dcel& mesh) {
  return filtered(mesh.edges(), [&](HalfEdge edge) { return !mesh.on_boundary(edge); });
}

std::vector<Face> triangles_at(const Dcel& mesh, const Point& point) {
  const auto has_on_its_right = [&](HalfEdge e) {
    return orientation(mesh.position(mesh.org(e)), mesh.position(mesh.dest(e)), point) < 0;
  };
  return filtered(mesh.faces(), [&](Face f) { return none_of(mesh.sides(f), has_on_its_right); });
}

DualGraph::DualGraph(const Dcel& mesh, std::span<const HalfEdge> open_edges)
    : mesh_(&mesh), open_(mesh.half_edges().size()) {
  for (const HalfEdge e : open_edges) open_[e] = open_[mesh.twin(e)] = true;
}

std::vector<DualGraph::Link> DualGraph::links(Face triangle) const {
  std::vector<Link> found;
  for (const HalfEdge side : mesh_->sides(triangle)) {
    const HalfEdge twin = mesh_->twin(side);
    if (open_[side]) found.push_back({std::min(side, twin), mesh_->left(twin)});
  }
  std::ranges::sort(found, {}, &Link::edge);
  return found;
}

Hops DualGraph::hops_from(std::span<const Face> sources) const {
  Hops hops(mesh_->faces().size());
  std::vector<Face> queue(sources.begin(), sources.end());
  for (const Face f : sources) hops[f] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Face f = queue[head];
    for (const Link& link : links(f)) {
      if (hops[link.beyond]) continue;
      hops[link.beyond] = *hops[f] + 1;
      queue.push_back(link.beyond);
    }
  }
  return hops;
}

std::optional<Corridor> DualGraph::route(std::span<const Face> starts,
                                         std::span<const Face> goals) const {
  const Hops hops = hops_from(goals);
  const std::vector<Face> reachable = filtered(starts, [&](Face f) { return hops[f].has_value(); });
  if (reachable.empty()) return std::nullopt;
  // The first link to a triangle that is nearer to a goal; at a goal, one that leads nowhere.
  const auto step_from = [&](Face f) {
    const auto is_nearer = [&](const Link& link) { return hops[link.beyond] < hops[f]; };
    return hops[f] == 0 ? Link() : filtered(links(f), is_nearer).front();
  };
  const auto rank = [&](Face f) { return std::pair(*hops[f], step_from(f).edge); };
  Corridor found{{std::ranges::min(reachable, {}, rank)}};
  for (Link step = step_from(found.triangles[0]); step.edge.valid();
       step = step_from(step.beyond)) {
    found.edges.push_back(step.edge);
    found.triangles.push_back(step.beyond);
  }
  return found;
}

}  // namespace showwork
