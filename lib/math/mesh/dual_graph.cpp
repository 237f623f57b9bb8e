#include "math/mesh/dual_graph.hpp"

namespace showwork {
namespace {

/// The reachable `triangles` that have the fewest hops.
std::vector<Face> nearest_of(std::span<const Face> triangles, const Hops& hops) {
  std::vector<Face> nearest;
  for (const Face f : triangles) {
    if (!hops[f]) continue;
    if (!nearest.empty() && hops[f] < hops[nearest.front()]) nearest.clear();
    if (nearest.empty() || hops[f] == hops[nearest.front()]) nearest.push_back(f);
  }
  return nearest;
}

/// The first link that leads from `triangle` to one with one hop fewer.
DualGraph::Link first_step(const DualGraph& graph, Face triangle, const Hops& hops) {
  const auto links = graph.links(triangle);
  return *std::ranges::find(links, *hops[triangle] - 1,
                            [&](const DualGraph::Link& link) { return *hops[link.beyond]; });
}

}  // namespace

std::vector<HalfEdge> inner_edges(const Dcel& mesh) {
  std::vector<HalfEdge> edges;
  for (const HalfEdge edge : mesh.edges()) {
    if (!mesh.on_boundary(edge)) edges.push_back(edge);
  }
  return edges;
}

std::vector<Face> triangles_at(const Dcel& mesh, const Point& point) {
  const auto has_on_its_right = [&](HalfEdge e) {
    return orientation(mesh.position(mesh.org(e)), mesh.position(mesh.dest(e)), point) < 0;
  };
  std::vector<Face> triangles;
  for (const Face f : mesh.faces()) {
    if (none_of(mesh.sides(f), has_on_its_right)) triangles.push_back(f);
  }
  return triangles;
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
  const Hops to_goal = hops_from(goals);
  const std::vector<Face> nearest = nearest_of(starts, to_goal);
  if (nearest.empty()) return std::nullopt;
  if (to_goal[nearest.front()] == 0) return Corridor{{nearest.front()}, {}};

  const auto first_edge = [&](Face f) { return first_step(*this, f, to_goal).edge; };
  Corridor found{{std::ranges::min(nearest, {}, first_edge)}, {}};
  while (to_goal[found.triangles.back()] != 0) {
    const Link step = first_step(*this, found.triangles.back(), to_goal);
    found.edges.push_back(step.edge);
    found.triangles.push_back(step.beyond);
  }
  return found;
}

}  // namespace showwork
