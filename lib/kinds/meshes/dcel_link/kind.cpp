#include "kinds/meshes/dcel_link/kind.hpp"

#include "kinds/shared/procedures/procedure.hpp"
#include "kinds/shared/readers/meshes.hpp"

namespace showwork::dcel_link {
namespace {

constexpr std::string_view example = R"({
  "kind": "dcel-link",
  "title": "Walks on a small mesh",
  "mesh": {
    "vertices": {"a": [0, 0], "b": [4, 0], "c": [4, 4], "d": [0, 4], "v": [2, 1]},
    "faces": [["a", "b", "v"], ["b", "c", "d", "v"], ["d", "a", "v"]]
  },
  "link": "v",
  "edge": ["v", "b"],
  "segment": [[0.5, 1], [3, 0.25]]
}
)";

BuiltMesh read_own_mesh(Node problem) {
  if (procedures::needs_no_data(problem, {"mesh", "edge_names", "link", "edge", "segment"})) {
    return {};
  }
  const auto segment = problem.member("segment");
  return read_mesh(problem, segment && !segment->is_null() ? MeshUse::in_plane : MeshUse::any);
}

Vertex read_center(Node name, const Instance& instance) { return read_vertex(name, instance.mesh); }

HalfEdge read_edge(Node edge, const Instance& instance) {
  return read_half_edge(edge, instance.mesh);
}

Segment read_segment(Node ends, const Instance& instance) {
  require_plane(instance.mesh, ends);
  return {ends[0].point(), ends[1].point()};
}

bool has_link(const Instance& instance) { return instance.link.has_value(); }
bool has_edge(const Instance& instance) { return instance.edge.has_value(); }
bool has_segment(const Instance& instance) { return instance.segment.has_value(); }

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<MeshKeys>(), &Instance::mesh, read_own_mesh);
  k.key("link", &Instance::link, type::name(), read_center, "Find the link of this vertex.");
  k.key("edge", &Instance::edge, type::half_edge(), read_edge,
        "Find the vertices around this half-edge.");
  k.key("segment", &Instance::segment,
        type::tuple({type::point(), type::point()}).shown_as("[[x, y], [x, y]]"), read_segment,
        "Find the edges that this segment crosses. It needs a plane mesh.");

  k.answer(&Answers::euler,
           {.points = 3,
            .ask = "Count the vertices $V$, the edges $E$ and the faces $F$.",
            .how = "You may also give boundaries, components and chi, which is $V - E + F$.",
            .example = "V=31, E=70, F=40",
            .aliases = {"V", "counts", "euler counts", "euler's formula", "euler formula"}})
      .only_if("With `mesh`", &Instance::has_mesh)
      .called("Counts");
  k.answer(&Answers::link,
           {.points = 4,
            .ask = "List the half-edges of the link of the given vertex. Both the list and each "
                   "half-edge must run counterclockwise around the vertex. Begin a closed link "
                   "anywhere, and an open link at its first half-edge.",
            .example = "(P, Q), (Q, R), (R, S)",
            .aliases = {"L", "link edges"}})
      .only_if("With `link`", has_link);
  k.answer(&Answers::closed, {.ask = "Is the link of the given vertex a closed cycle?",
                              .aliases = {"is closed", "cycle"}})
      .only_if("With `link`", has_link);
  k.answer(&Answers::edge_neighbors,
           {.points = 4,
            .ask = "List the other vertices that are adjacent to either end of the given edge. Go "
                   "counterclockwise around the edge, and begin anywhere. A vertex that is "
                   "adjacent to both ends may be listed once or twice.",
            .example = "P, Q, R, S",
            .aliases = {"neighbors", "neighbours", "edge neighbours", "adjacent vertices"}})
      .only_if("With `edge`", has_edge)
      .called("Vertices around the edge");
  k.answer(&Answers::crossings,
           {.points = 4,
            .ask = "List, in order, the edges that the given segment crosses. If it passes through "
                   "a vertex, treat it as shifted slightly to its own left.",
            .how = "Write each edge in either direction. Write none if no edge is crossed.",
            .example = "(P, Q), (R, Q), (R, S)",
            .aliases = {"crossed", "edges crossed", "crossed edges", "crosses"}})
      .only_if("With `segment`", has_segment);
  declare_procedures(k);

  return k.build({.solve = solve,
                  .solve_and_explain = solve_and_explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"dcel-link", "Meshes",
          "Walk a DCEL: a vertex's link, an edge's neighbours, a segment's crossings", example,
          once<declare>};
}

}  // namespace showwork::dcel_link
