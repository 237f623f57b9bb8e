#include "kinds/meshes/dcel_link/kind.hpp"

#include "kinds/shared/readers/meshes.hpp"

namespace showwork::dcel_link {
namespace {

BuiltMesh read_own_mesh(Node problem) {
  if (procedures::needs_no_data(problem, {"mesh", "edge_names", "link", "edge", "segment"})) {
    return {};
  }
  const auto segment = problem.member("segment");
  return read_mesh(problem, segment && !segment->is_null() ? MeshUse::in_plane : MeshUse::any);
}

Vertex read_center(Node name, const Instance& instance) { return read_vertex(name, instance.mesh); }

HalfEdge read_edge(Node edge, const Instance& given) { return read_half_edge(edge, given.mesh); }

Segment read_segment(Node ends, const Instance& instance) {
  require_plane(instance.mesh, ends);
  return {ends[0].point(), ends[1].point()};
}

void add_procedure(Define<Instance, Answers>& k, auto member, procedures::Goal goal) {
  const AnswerName answer = member;
  k.then([=](Node problem, Instance& instance) {
    if (!procedures::is_in_ask(problem, answer)) return;
    instance.tasks.emplace_back(answer, procedures::Task{goal, instance.boundary_vertices});
  });
  k.answers_if("If `ask` names it", [=](const Instance& instance) {
    return any_of(instance.tasks, [&](const auto& task) { return task.first == answer; });
  });
  procedures::declare_procedure(k, member, {goal}).written_as(shape::code()).called("Procedure");
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<MeshKeys>(), &Instance::mesh, read_own_mesh);
  k.key("link", &Instance::link, type::name(), read_center, "Find the link of this vertex.");
  k.key("edge", &Instance::edge, type::half_edge(), read_edge,
        "Find the vertices around this half-edge.");
  k.key("segment", &Instance::segment,
        type::tuple({type::point(), type::point()}).shown_as("[[x, y], [x, y]]"), read_segment,
        "Find the edges that this segment crosses. It needs a plane mesh.");
  k.option("boundary_vertices", &Instance::boundary_vertices,
           "Whether a procedure must also work for a vertex, or an edge's end, on the boundary.");

  k.answer(&Answers::euler, 3, "Count the vertices $V$, the edges $E$ and the faces $F$.",
           "V=31, E=70, F=40", {"V", "counts", "euler counts", "euler's formula", "euler formula"})
      .how("You may also give boundaries, components and chi, which is $V - E + F$.")
      .only_if("With `mesh`", &Instance::has_mesh)
      .called("Counts");
  k.answers_if("With `link`", &Instance::link);
  k.answer(&Answers::link, 4,
           "List the half-edges of the link of the given vertex. Both the list and each "
           "half-edge must run counterclockwise around the vertex. Begin a closed link "
           "anywhere, and an open link at its first half-edge.",
           "(P, Q), (Q, R), (R, S)", {"L", "link edges"});
  k.answer(&Answers::closed, 0, "Is the link of the given vertex a closed cycle?", {},
           {"is closed", "cycle"});
  k.answer(&Answers::edge_neighbors, 4,
           "List the other vertices that are adjacent to either end of the given edge. Go "
           "counterclockwise around the edge, and begin anywhere. A vertex that is "
           "adjacent to both ends may be listed once or twice.",
           "P, Q, R, S", {"neighbors", "neighbours", "edge neighbours", "adjacent vertices"})
      .only_if("With `edge`", &Instance::edge)
      .called("Vertices around the edge");
  k.answer(&Answers::crossings, 4,
           "List, in order, the edges that the given segment crosses. If it passes through "
           "a vertex, treat it as shifted slightly to its own left.",
           "(P, Q), (R, Q), (R, S)", {"crossed", "edges crossed", "crossed edges", "crosses"})
      .how("Write each edge in either direction. Write none if no edge is crossed.")
      .only_if("With `segment`", &Instance::segment);
  add_procedure(k, &Answers::link_procedure, procedures::Goal::link);
  add_procedure(k, &Answers::edge_neighbors_procedure, procedures::Goal::neighbors);
  add_procedure(k, &Answers::crossings_procedure, procedures::Goal::crossings);
  return k.build(generator());
}

}  // namespace showwork::dcel_link
