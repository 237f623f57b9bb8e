#include "kinds/meshes/dcel_link/kind.hpp"

#include "kinds/meshes/dcel_link/draw.hpp"
#include "kinds/meshes/dcel_link/generate.hpp"
#include "kinds/meshes/dcel_link/mistakes.hpp"
#include "kinds/meshes/dcel_link/narrate.hpp"
#include "kinds/meshes/dcel_link/parts.hpp"
#include "kinds/meshes/dcel_link/question.hpp"
#include "kinds/meshes/dcel_link/read.hpp"
#include "kinds/shared/meshes/elements.hpp"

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

std::vector<LegacyAnswer> answers() {
  const Shape count = shape::count();
  return {
      {"euler",
       shape::record({{"vertices", count},
                      {"edges", count},
                      {"faces", count},
                      {"boundaries", count.or_omitted()},
                      {"components", count.or_omitted()},
                      {"characteristic", count.or_omitted()}}),
       "The mesh's counts, and V - E + F. The outer face and holes are boundaries, not faces."},
      {"link", shape::list(shape::half_edge()),
       "The half-edges of the vertex's link, counterclockwise."},
      {"closed", shape::truth(),
       "Whether the link is a cycle; on the boundary it is an open chain."},
      {"edge_neighbors", shape::list(shape::name()),
       "The other vertices adjacent to either end of `edge`, counterclockwise about it. One that "
       "is adjacent to both is listed for each."},
      {"crossings", shape::list(shape::half_edge()),
       "The half-edges that `segment` crosses, in order, each with the face being left on its "
       "left."},
  };
}

void answer_euler(const Dcel& mesh, Findings& findings, Steps* steps) {
  const EulerCounts counts = euler_counts(mesh);
  if (steps != nullptr) narrate_euler(mesh, counts, *steps);
  findings.answer("euler", Record{{"vertices", counts.vertices},
                                  {"edges", counts.edges},
                                  {"faces", counts.faces},
                                  {"boundaries", counts.boundaries},
                                  {"components", counts.components},
                                  {"characteristic", counts.characteristic()}});
}

void answer_link(const Dcel& mesh, Vertex v, Findings& findings, Steps* steps) {
  const Link found = link(mesh, v);
  if (steps != nullptr) narrate_link(mesh, found, *steps);
  findings.answer("link", half_edge_values(mesh, found.edges));
  findings.answer("closed", found.closed);
}

void answer_neighbors(const Dcel& mesh, HalfEdge e, Findings& findings, Steps* steps) {
  const EdgeNeighbors found = edge_neighbors(mesh, e);
  if (steps != nullptr) narrate_neighbors(mesh, found, *steps);
  findings.answer("edge_neighbors",
                  list_of(found.spokes, [&](HalfEdge s) { return mesh.name(mesh.dest(s)); }));
}

void answer_crossings(const Dcel& mesh, const Segment& segment, Findings& findings, Steps* steps) {
  const Walk found = walk(mesh, segment);
  if (steps != nullptr) narrate_walk(mesh, found, *steps);
  findings.answer("crossings", list_of(found.crossings, [&](const Crossing& crossing) {
                    return half_edge_value(mesh, crossing.edge);
                  }));
}

Findings solve(const Instance& instance, Steps* steps) {
  const Dcel& mesh = instance.mesh.dcel;
  Findings findings;
  warn_of_turned_faces(instance.mesh, findings);
  if (steps != nullptr) narrate_mesh(instance.mesh, *steps);
  answer_euler(mesh, findings, steps);
  if (steps != nullptr && !instance.has_walk()) {
    steps->illustrate([&] { return mesh_figure(mesh); });
  }
  if (instance.link) answer_link(mesh, *instance.link, findings, steps);
  if (instance.edge) answer_neighbors(mesh, *instance.edge, findings, steps);
  if (instance.segment) answer_crossings(mesh, *instance.segment, findings, steps);
  return findings;
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "dcel-link",
      .subject = "Meshes",
      .summary = "Walk a DCEL: a vertex's link, an edge's neighbours, a segment's crossings",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
      .may_be_huge = [](Node) { return true; },
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::dcel_link
