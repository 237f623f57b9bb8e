#include <algorithm>

#include "kinds/meshes/dcel_link/draw.hpp"
#include "kinds/meshes/dcel_link/excerpts.hpp"
#include "kinds/meshes/dcel_link/narrate.hpp"
#include "kinds/shared/meshes/elements.hpp"

namespace showwork::dcel_link {
namespace {

constexpr const char* link_procedure = R"(link(v) {
  L = empty list
  e = v.incident                        // a half-edge out of v
  do {
    if (!e.left.isObstacle)
      for (s = e.next; s.dest != v; s = s.next)
        L.add(s)                        // the sides of e.left that miss v
    e = e.prev.twin                     // turn counterclockwise about v
  } while (e != v.incident)
  return L
})";

constexpr const char* neighbors_procedure = R"(neighbors(e) {
  L = empty list
  for each (start in [e.twin, e])       // about e.dest, then about e.org
    for (s = start.prev.twin; s != start; s = s.prev.twin)
      L.add(s.dest)
  return L
})";

Text edges_text(const Dcel& mesh, std::span<const HalfEdge> edges) {
  return joined(excerpt(edges, [&](HalfEdge e) { return half_edge_text(mesh, e); }));
}

Table link_table(const Dcel& mesh, const Link& link) {
  std::span<const HalfEdge> rest = link.edges;
  return table_of_steps(
      {"`e`", "`e.left`", "Added to `L`", "`e.prev`", "`e.prev.twin`"}, link.stages.size(),
      [&](std::size_t i) -> Table::Row {
        const auto [e, added] = link.stages[i];
        const Text sides = added == 0 ? "nothing" : edges_text(mesh, rest.first(added));
        rest = rest.subspan(added);
        return {half_edge_text(mesh, e), face_text(mesh, mesh.left(e)), sides,
                half_edge_text(mesh, mesh.prev(e)), half_edge_text(mesh, mesh.twin(mesh.prev(e)))};
      });
}

/// The elements that occur twice, in ascending order.
template <class T>
std::vector<T> repeated(std::vector<T> items) {
  std::ranges::sort(items);
  std::vector<T> twice;
  for (std::size_t i = 1; i < items.size(); ++i) {
    if (items[i] == items[i - 1]) twice.push_back(items[i]);
  }
  return twice;
}

void tell_doubled_edges(const Dcel& mesh, const Link& link, Steps& steps) {
  std::vector<HalfEdge> undirected = link.edges;
  for (HalfEdge& e : undirected) e = std::min(e, mesh.twin(e));
  const std::vector<HalfEdge> doubled = repeated(std::move(undirected));
  if (doubled.empty()) return;
  steps.say(
      "The link runs both ways along {}: the faces on both sides have {} as a corner.",
      listed(excerpt(doubled, [&](HalfEdge e) { return half_edge_text(mesh, e); }), most_items),
      vertex_text(mesh, link.center));
}

Table neighbors_table(const Dcel& mesh, const EdgeNeighbors& neighbors) {
  return table_of_steps(
      {"About", "`s`", "Added to `L`", "`s.prev`", "`s.prev.twin`"}, neighbors.spokes.size(),
      [&](std::size_t i) -> Table::Row {
        const HalfEdge s = neighbors.spokes[i];
        const HalfEdge turned = mesh.twin(mesh.prev(s));
        const bool last = turned == neighbors.edge || turned == mesh.twin(neighbors.edge);
        return {vertex_text(mesh, mesh.org(s)), half_edge_text(mesh, s),
                vertex_text(mesh, mesh.dest(s)), half_edge_text(mesh, mesh.prev(s)),
                half_edge_text(mesh, turned) + (last ? ", back at `start`" : "")};
      });
}

}  // namespace

void narrate_link(const Dcel& mesh, const Link& link, Steps& steps) {
  const Text center = vertex_text(mesh, link.center);
  steps.heading("The link of vertex {}", center);
  steps.only_for({"link", "closed"});
  steps.say(
      "The link of a vertex is made of the sides of its faces that do not touch it. If `e` "
      "leaves the vertex, then `e.prev` comes into it, and `e.prev.twin` is the next half-edge "
      "out of it counterclockwise. So turn about the vertex, and walk round the far side of "
      "each face.");
  steps.add(Listing{link_procedure});

  const Text first = half_edge_in_full(mesh, mesh.incident(link.center));
  if (link.closed) {
    steps.say("Any half-edge out of {} will do for `v.incident`; take {}.", center, first);
  } else {
    steps.say(
        "Vertex {} is on the boundary. To get its link in one piece, take for `v.incident` "
        "the half-edge with the obstacle on its right, {}.",
        center, first);
  }
  steps.add(link_table(mesh, link));
  steps.illustrate([&] { return link_figure(mesh, link); });
  steps.say("Now `e` is `v.incident` again, so the loop ends with");
  steps.formula("L = ⟨{}⟩", edges_text(mesh, link.edges));

  const Text shape = link.closed ? "The link is closed, so any cyclic shift of $L$ is as good."
                                 : compose("The link is an open chain from {} to {}.",
                                           vertex_text(mesh, mesh.org(link.edges.front())),
                                           vertex_text(mesh, mesh.dest(link.edges.back())));
  steps.say(
      "{} Every face but an obstacle adds at least one half-edge, and each costs $O(1)$, so the "
      "time is proportional to the length of $L$.",
      shape);
  tell_doubled_edges(mesh, link, steps);
}

void narrate_neighbors(const Dcel& mesh, const EdgeNeighbors& neighbors, Steps& steps) {
  const HalfEdge e = neighbors.edge;
  const auto vertex = [&](Vertex v) { return vertex_text(mesh, v); };
  steps.heading("The vertices about {}", half_edge_in_full(mesh, e));
  steps.only_for({"edge_neighbors"});
  steps.say(
      "From a half-edge `s`, `s.prev.twin` is the next one counterclockwise out of the same "
      "vertex. Make a full turn about each end, starting from the edge itself: the first turn "
      "then stops in the face where the second begins, and the two join up counterclockwise.");
  steps.add(Listing{neighbors_procedure});

  Text start = compose("The turn about {} starts after {}, and the turn about {} after {}.",
                       vertex(mesh.dest(e)), half_edge_text(mesh, mesh.twin(e)),
                       vertex(mesh.org(e)), half_edge_text(mesh, e));
  if (mesh.on_boundary(mesh.org(e)) || mesh.on_boundary(mesh.dest(e))) {
    start += " A turn passes through an obstacle as through any other face.";
  }
  steps.say("{}", start);
  steps.add(neighbors_table(mesh, neighbors));
  steps.illustrate([&] { return neighbors_figure(mesh, neighbors); });

  std::vector<Vertex> found;
  found.reserve(neighbors.spokes.size());
  for (const HalfEdge s : neighbors.spokes) found.push_back(mesh.dest(s));
  steps.formula("L = ⟨{}⟩", joined(excerpt(found, vertex)));

  Text remarks = "Any cyclic shift of $L$ is as good.";
  if (const auto shared = repeated(std::move(found)); !shared.empty()) {
    const bool one = shared.size() == 1;
    remarks += compose(" {} {} {} adjacent to both ends, and so listed twice.",
                       one ? "Vertex" : "Vertices", listed(excerpt(shared, vertex), most_items),
                       one ? "is" : "are");
  }
  steps.say(
      "{} Each step adds a vertex in $O(1)$, so the time is proportional to the length of $L$.",
      remarks);
}

}  // namespace showwork::dcel_link
