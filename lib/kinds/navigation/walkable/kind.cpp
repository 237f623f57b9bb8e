#include "kinds/navigation/walkable/kind.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/shared/readers/meshes.hpp"

namespace showwork::walkable {
namespace {

constexpr std::string_view example = R"({
  "kind": "walkable",
  "title": "A ramp, a cliff and a plateau",
  "mesh": {
    "vertices": {"a": [0, 0, 0], "b": [0, 0, 3], "c": [3, 0, 0], "d": [3, 0, 3], "e": [7, 3, 0],
                 "f": [7, 3, 3], "g": [9, 6, 0], "h": [9, 6, 3], "i": [12, 6, 0], "j": [12, 6, 3]},
    "faces": [["a", "b", "d", "c"], ["c", "d", "f", "e"],
              ["e", "f", "h", "g"], ["g", "h", "j", "i"]]
  },
  "max_slope": 40
}
)";

constexpr Keywords<Up, 2> up_words{{{{"y", Up::y}, {"z", Up::z}}}};
constexpr std::size_t most_faces = 100'000;

Surface read_faces(Node mesh) {
  MeshListing listing = read_surface(mesh);
  if (listing.faces.size() > most_faces) {
    mesh.fail(fmt::format("the mesh has more than the limit of {} faces; use a part of it",
                          grouped(most_faces)));
  }
  Surface surface = surface_of(std::move(listing));
  for (const Face f : surface.normals.indices()) {
    if (!surface.normals[f].is_zero()) continue;
    const std::optional<Node> faces = mesh.member("faces");
    (faces && faces->is_list() ? (*faces)[f.value()] : mesh)
        .fail(fmt::format("the face {} has no area, and so no normal; check its corners and their "
                          "order",
                          quoted_list(surface.listing.vertices, surface.listing.faces[f])));
  }
  return surface;
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.key(
      "mesh", &Instance::surface, type::mesh(), read_faces,
      "Faces in space, each counterclockwise as seen from its outer side, or an OFF or OBJ file.");
  k.key("up", &Instance::up, up_words, "The axis that points up.").or_default(R"("y")");
  k.key("max_slope", &Instance::max_slope, type::degrees(),
        "The steepest slope that can be walked on, in degrees.")
      .at_least(0)
      .at_most(180);

  k.answer(&Answers::slopes, {.points = 4,
                              .ask = "Give the slope of each face in order, in degrees.",
                              .example = "11.5, 101, 83.25",
                              .aliases = {"angles"}});
  k.answer(&Answers::walkable, {.points = 1,
                                .ask = "List the walkable faces, by their numbers.",
                                .example = "20, 21, 24",
                                .aliases = {"walkable faces"}});
  k.answer(&Answers::regions, {.points = 2,
                               .ask = "Group the walkable faces into regions.",
                               .how = "Write the faces of each region in brackets.",
                               .example = "[20, 21], [24]",
                               .aliases = {"components", "groups"}});

  return k.build({.solve = solve,
                  .explain = explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"walkable", "Navigation meshes",
          "Find the faces that are gentle enough to walk on, and their regions", example,
          once<declare>};
}

}  // namespace showwork::walkable
