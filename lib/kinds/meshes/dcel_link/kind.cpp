#include "kinds/meshes/dcel_link/kind.hpp"

#include "kinds/meshes/dcel_link/draw.hpp"
#include "kinds/meshes/dcel_link/generate.hpp"
#include "kinds/meshes/dcel_link/mistakes.hpp"
#include "kinds/meshes/dcel_link/narrate.hpp"
#include "kinds/meshes/dcel_link/parts.hpp"
#include "kinds/meshes/dcel_link/question.hpp"
#include "kinds/meshes/dcel_link/read.hpp"
#include "mesh_problem/elements.hpp"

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

std::vector<AnswerKey> answers() {
  const Shape count = shape::number();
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

class MeshWalks : public Problem {
 public:
  explicit MeshWalks(Instance instance) : instance_(std::move(instance)) {}

  Findings solve(Steps* steps) const override {
    Findings findings;
    warn_of_turned_faces(instance_.mesh, findings);
    if (steps != nullptr) narrate_mesh(instance_.mesh, *steps);
    answer_euler(findings, steps);
    if (steps != nullptr && !instance_.link && !instance_.edge && !instance_.segment) {
      illustrate(*steps, [&] { return mesh_figure(mesh()); });
    }
    if (instance_.link) answer_link(*instance_.link, findings, steps);
    if (instance_.edge) answer_neighbors(*instance_.edge, findings, steps);
    if (instance_.segment) answer_crossings(*instance_.segment, findings, steps);
    return findings;
  }

  Question question(const std::vector<std::string>& asked) const override {
    return dcel_link::question(instance_, asked);
  }
  Questionnaire questionnaire() const override { return dcel_link::questionnaire(instance_); }
  std::vector<Mistake> mistakes() const override { return dcel_link::mistakes(instance_); }

 private:
  const Dcel& mesh() const { return instance_.mesh.dcel; }

  void answer_euler(Findings& findings, Steps* steps) const {
    const EulerCounts counts = euler_counts(mesh());
    if (steps != nullptr) narrate_euler(mesh(), counts, *steps);
    findings.answer("euler", Record{{"vertices", counts.vertices},
                                    {"edges", counts.edges},
                                    {"faces", counts.faces},
                                    {"boundaries", counts.boundaries},
                                    {"components", counts.components},
                                    {"characteristic", counts.characteristic()}});
  }

  void answer_link(Vertex v, Findings& findings, Steps* steps) const {
    const Link found = link(mesh(), v);
    if (steps != nullptr) narrate_link(mesh(), found, *steps);
    findings.answer("link", half_edge_values(mesh(), found.edges));
    findings.answer("closed", found.closed);
  }

  void answer_neighbors(HalfEdge e, Findings& findings, Steps* steps) const {
    const EdgeNeighbors found = edge_neighbors(mesh(), e);
    if (steps != nullptr) narrate_neighbors(mesh(), found, *steps);
    findings.answer("edge_neighbors",
                    list_of(found.spokes, [&](HalfEdge s) { return mesh().name(mesh().dest(s)); }));
  }

  void answer_crossings(const Segment& segment, Findings& findings, Steps* steps) const {
    const Walk found = walk(mesh(), segment);
    if (steps != nullptr) narrate_walk(mesh(), found, *steps);
    findings.answer("crossings", list_of(found.crossings, [&](const Crossing& crossing) {
                      return half_edge_value(mesh(), crossing.edge);
                    }));
  }

  Instance instance_;
};

}  // namespace

Kind kind() {
  return {
      .name = "dcel-link",
      .subject = "Meshes",
      .summary = "Walk a DCEL: a vertex's link, an edge's neighbours, a segment's crossings",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = [](Node problem) -> std::unique_ptr<Problem> {
        return std::make_unique<MeshWalks>(read(problem));
      },
      .generator = generator(),
  };
}

}  // namespace showwork::dcel_link
