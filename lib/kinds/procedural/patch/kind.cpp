#include "kinds/procedural/patch/kind.hpp"

namespace showwork::patch {
namespace {

constexpr std::string_view example = R"({
  "kind": "patch",
  "title": "A bilinear patch",
  "type": "bilinear",
  "points": [[[0, 0, 2], [0, 6, 0]], [[6, 0, 0], [6, 6, 4]]],
  "at": ["1/3", "1/2"],
  "samples": [3, 2]
}
)";

std::vector<LegacyAnswer> answers() {
  const Shape count = shape::count();
  return {
      {"point", shape::vector(), "The patch's point at `at`."},
      {"partials", shape::list(shape::vector()), "Its derivatives there, by s and then by t."},
      {"normal", shape::vector(), "Their cross product, not scaled. It may be zero."},
      {"mesh", mesh_shape(),
       "The vertices that `samples` gives, and the edges and faces as their indices."},
      {"counts", shape::record({{"vertices", count}, {"edges", count}, {"faces", count}}),
       "How many of each the mesh has."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  Findings findings;
  if (steps != nullptr) {
    steps->heading("The patch");
    state_patch(instance, *steps);
  }
  if (instance.at) {
    const Evaluation found = evaluate(instance.net, *instance.at);
    if (steps != nullptr) narrate_place(instance, found, *steps);
    findings.answers = answers_of(found);
  }
  if (instance.samples) {
    const QuadMesh mesh = mesh_of(instance.net, *instance.samples);
    if (steps != nullptr) narrate_mesh(instance, mesh, *steps);
    findings.answer("mesh", mesh_value(mesh));
    findings.answer("counts",
                    counts_value(mesh.vertices.size(), mesh.edges.size(), mesh.faces.size()));
  }
  return findings;
}

}  // namespace

Record answers_of(const Evaluation& found) {
  return {{"point", found.point},
          {"partials", List{found.along_s, found.along_t}},
          {"normal", normal_of(found.along_s, found.along_t)}};
}

Value counts_value(std::size_t vertices, std::size_t edges, std::size_t faces) {
  return Record{{"vertices", vertices}, {"edges", edges}, {"faces", faces}};
}

static LegacyKind old_kind() {
  return {
      .name = "patch",
      .subject = "Procedural geometry",
      .summary = "Find a point, a normal and a mesh of a planar, bilinear or bicubic patch",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::patch
