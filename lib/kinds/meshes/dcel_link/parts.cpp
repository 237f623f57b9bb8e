#include "kinds/meshes/dcel_link/parts.hpp"

#include "kinds/meshes/dcel_link/judges.hpp"
#include "kinds/shared/meshes/elements.hpp"
#include "kinds/shared/meshes/mesh_names.hpp"

namespace showwork::dcel_link {
namespace {

Text why_count(const Value& field) {
  if (field == "edges") return "An edge counts once, not once for each of its half-edges.";
  if (field == "faces") return "Neither the outer face nor a hole is a face.";
  if (field == "boundaries") return "The outer rim and the rim of each hole count one each.";
  if (field == "characteristic") return "It is $V - E + F$.";
  return {};
}

Part euler_part(const Instance& instance) {
  return {.name = "euler",
          .points = instance.has_walk() ? 0 : 3,
          .ask =
              "The numbers of vertices, edges and faces; neither the outer face nor a hole is a "
              "face. You may add boundaries, components and chi, which is $V - E + F$.",
          .example = "V=31, E=70, F=40",
          .aliases = {"V", "counts", "euler counts", "euler's formula", "euler formula"},
          .judge = judge_euler,
          .why = why_count};
}

Part link_part(const MeshNames& names, Vertex v) {
  const Dcel& mesh = names.mesh();
  return {.name = "link",
          .points = 4,
          .ask = compose("The half-edges of the link of {}, directed and listed "
                         "counterclockwise about it. Begin a closed link anywhere, and an open "
                         "one with its first half-edge.",
                         vertex_text(mesh, v)),
          .example = "(P, Q), (Q, R), (R, S)",
          .aliases = {"L", "link of " + mesh.name(v), "link(" + mesh.name(v) + ")", "link edges"},
          .tidy = [names](const Value& edges) { return names.tidy_each(edges); },
          .judge = link_judge(names, v),
          .why =
              [names, v](const Value& edge) {
                const Dcel& dcel = names.mesh();
                const auto e = names.find(edge);
                if (!e) return Text("The link goes once along the far sides of the faces.");
                return compose("The face {} lies at {}, and {} is its next side that misses {}.",
                               face_text(dcel, dcel.left(*e)), vertex_text(dcel, v),
                               half_edge_in_full(dcel, *e), vertex_text(dcel, v));
              }};
}

/// Whether the list ends where it begins.
std::optional<Value> closes(const MeshNames& names, const List& edges) {
  if (edges.empty()) return std::nullopt;
  const auto first = names.find(edges.front());
  const auto last = names.find(edges.back());
  if (!first || !last) return std::nullopt;
  return Value(names.mesh().org(*first) == names.mesh().dest(*last));
}

Part closed_part(const MeshNames& names, Vertex v) {
  const Dcel& mesh = names.mesh();
  return {.name = "closed",
          .ask = compose("Is the link of {} a closed cycle?", vertex_text(mesh, v)),
          .aliases = {"is closed", "cycle"},
          .follows = {{{"link"},
                       [names](const Record& own) { return closes(names, own[0].value.list()); }}},
          .why = [&mesh, v](const Value&) {
            return compose("Vertex {} is {} the boundary.", vertex_text(mesh, v),
                           mesh.on_boundary(v) ? "on" : "not on");
          }};
}

Text why_neighbor(const Dcel& mesh, HalfEdge e, const Value& neighbor) {
  if (neighbor.is_none()) return "The list goes once round the edge, and leaves out its two ends.";
  const Vertex w = mesh.find_vertex(neighbor.text()).value();
  std::vector<Text> ends;
  for (const Vertex end : {mesh.org(e), mesh.dest(e)}) {
    if (mesh.find_half_edge(end, w)) ends.push_back(vertex_text(mesh, end));
  }
  return compose("Vertex {} is adjacent to {}, and comes next counterclockwise.",
                 vertex_text(mesh, w), listed(std::move(ends)));
}

Part neighbors_part(const Dcel& mesh, HalfEdge e) {
  return {.name = "edge_neighbors",
          .points = 4,
          .ask = compose("The other vertices adjacent to either end of {}, counterclockwise "
                         "about it, from any start. One that is adjacent to both may be listed "
                         "once or twice.",
                         half_edge_in_full(mesh, e)),
          .example = "P, Q, R, S",
          .aliases = {"neighbors", "neighbours", "edge neighbours", "adjacent vertices"},
          .judge = judge_neighbors,
          .why = [&mesh, e](const Value& neighbor) { return why_neighbor(mesh, e, neighbor); }};
}

Text why_crossing(const MeshNames& names, const Segment& segment, const Value& edge) {
  const Dcel& mesh = names.mesh();
  const auto e = names.find(edge);
  if (!e) return "The segment ends before it crosses another edge.";
  const Text move = mesh.is_obstacle(mesh.left(*e))
                        ? "enters the mesh"
                        : compose("leaves the face {}", face_text(mesh, mesh.left(*e)));
  return compose("The segment {} across {}, at {}.", move, half_edge_in_full(mesh, *e),
                 segment.at(crossing_fraction(segment, mesh.segment(*e)).value()));
}

Part crossings_part(const MeshNames& names, const Segment& segment) {
  return {
      .name = "crossings",
      .points = 4,
      .ask = compose("The edges that the segment from {} to {} crosses, in order, each "
                     "either way round; or none. Pass a vertex on the segment as if the "
                     "segment were shifted slightly to its own left.",
                     segment.from, segment.to),
      .example = "(P, Q), (R, Q), (R, S)",
      .aliases = {"crossed", "edges crossed", "crossed edges", "crosses"},
      .tidy = [names](const Value& edges) { return names.tidy_each(edges); },
      .judge = crossings_judge(names),
      .why = [names, &segment](const Value& edge) { return why_crossing(names, segment, edge); }};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const MeshNames names(instance.mesh.dcel);
  Questionnaire result{.parts = {euler_part(instance)}, .lexicon = names.lexicon()};
  if (instance.link) {
    result.parts.push_back(link_part(names, *instance.link));
    result.parts.push_back(closed_part(names, *instance.link));
  }
  if (instance.edge) result.parts.push_back(neighbors_part(names.mesh(), *instance.edge));
  if (instance.segment) result.parts.push_back(crossings_part(names, *instance.segment));
  if (instance.link || instance.segment) result.conventions.push_back(names.convention());
  return result;
}

}  // namespace showwork::dcel_link
