#include <algorithm>

#include "kinds/meshes/dcel_link/draw.hpp"
#include "kinds/meshes/dcel_link/excerpts.hpp"
#include "kinds/meshes/dcel_link/narrate.hpp"
#include "kinds/shared/meshes/elements.hpp"

namespace showwork::dcel_link {
namespace {

constexpr const char* walk_procedure = R"(crossings(p, q) {
  L = empty list
  f = the face in which pq begins
  repeat forever {
    if (this is the first visit to f)   // go round f once, by next
      f.exits = the sides e of f with e.cross(p, q), in order from p
    if (f.exits is empty) return L      // pq ends in f
    e = f.exits.removeFirst()
    L.add(e)
    f = e.twin.left                     // step across e
  }
})";

Text whereabouts(const Dcel& mesh, Region region) {
  return region ? compose("in the face {}", face_text(mesh, *region)) : "outside the mesh";
}

bool visits_obstacle(const Dcel& mesh, const Walk& walk) {
  return !walk.start || std::ranges::any_of(walk.crossings, [&](const Crossing& crossing) {
    return mesh.on_boundary(crossing.edge);
  });
}

void tell_vertices_passed(const Dcel& mesh, const Segment& segment, Steps& steps) {
  std::vector<Vertex> passed;
  for (const Vertex v : mesh.vertices()) {
    if (contains(segment, mesh.position(v))) passed.push_back(v);
  }
  if (passed.empty()) return;
  const bool one = passed.size() == 1;
  steps.item(
      "{} {} {} on the segment, which therefore counts as shifted slightly to its own left: "
      "a vertex on it is to its right, and an edge along it is not crossed.",
      one ? "Vertex" : "Vertices",
      listed(excerpt(passed, [&](Vertex v) { return vertex_text(mesh, v); }), most_items),
      one ? "lies" : "lie");
}

void tell_if_on_an_edge(const Dcel& mesh, const Text& called, const Point& end, Steps& steps) {
  for (const HalfEdge e : mesh.edges()) {
    const Segment edge = mesh.segment(e);
    if (!contains(edge, end)) continue;
    if (end != edge.from && end != edge.to) {
      steps.item("The end {} lies on the edge {}. To touch an edge is not to cross it.", called,
                 half_edge_text(mesh, e));
    } else {
      steps.item("The end {} is the vertex {}, whose edges are touched but not crossed.", called,
                 vertex_text(mesh, end == edge.from ? mesh.org(e) : mesh.dest(e)));
    }
    return;
  }
}

Table walk_table(const Dcel& mesh, const Walk& walk) {
  return table_of_steps({"`f`", "`e`, added to `L`", "Crossed at", "`e.twin.left`"},
                        walk.crossings.size(), [&](std::size_t i) -> Table::Row {
                          const auto& [e, fraction] = walk.crossings[i];
                          return {face_text(mesh, mesh.left(e)), half_edge_text(mesh, e),
                                  Text(walk.segment.at(fraction)),
                                  face_text(mesh, mesh.left(mesh.twin(e)))};
                        });
}

}  // namespace

void narrate_walk(const Dcel& mesh, const Walk& walk, Steps& steps) {
  const auto& [p, q] = walk.segment;
  steps.heading("The edges crossed from $p = {}$ to $q = {}$", p, q);
  steps.only_for({"crossings"});
  if (p == q) {
    steps.say("The segment is a single point, so it crosses no edge.");
    return;
  }
  steps.say(
      "Walk from face to face. Let `e.cross(p, q)` say that $pq$ passes from the left of `e` "
      "to its right: `e.org` is to the right of $pq$ and `e.dest` to its left, while $p$ is "
      "to the left of `e` and $q$ to its right. A convex face has at most one such exit. Any "
      "other may be entered again, so keep its exits in order.");
  steps.add(Listing{walk_procedure});
  if (visits_obstacle(mesh, walk)) {
    steps.item("All that is outside the mesh, holes included, counts as one face: the obstacle.");
  }
  tell_vertices_passed(mesh, walk.segment, steps);
  tell_if_on_an_edge(mesh, "$p$", p, steps);
  tell_if_on_an_edge(mesh, "$q$", q, steps);

  if (walk.crossings.empty()) {
    steps.say("The segment begins {} and finds no exit, so it crosses no edge.",
              whereabouts(mesh, walk.start));
    steps.illustrate([&] { return walk_figure(mesh, walk); });
    return;
  }
  steps.say("The segment begins {}.", whereabouts(mesh, walk.start));
  steps.add(walk_table(mesh, walk));
  steps.illustrate([&] { return walk_figure(mesh, walk); });
  steps.say("Now `f` has no exit left, so the segment ends {}, with",
            whereabouts(mesh, region_left_of(mesh, mesh.twin(walk.crossings.back().edge))));
  steps.formula("L = ⟨{}⟩", joined(excerpt(walk.crossings, [&](const Crossing& crossing) {
                  return half_edge_text(mesh, crossing.edge);
                })));
}

}  // namespace showwork::dcel_link
