#include "kinds/navigation/walkable/kind.hpp"

#include "kinds/shared/readers/meshes.hpp"

namespace showwork::walkable {
namespace {

constexpr auto up_words = keywords<Up>({{"y", Up::y}, {"z", Up::z}});
constexpr std::size_t most_faces = 100'000;

Surface read_faces(Node mesh) {
  MeshListing listing = read_surface(mesh);
  mesh.require(listing.faces.size() <= most_faces,
               "the mesh has more than the limit of {} faces; use a part of it",
               grouped(most_faces));
  Surface surface = surface_of(std::move(listing));
  const std::optional<std::size_t> flat = position_where(surface.normals, &Vector::is_zero);
  if (!flat) return surface;
  const std::optional<Node> faces = mesh.member("faces");
  const Node face = faces && faces->is_list() ? (*faces)[*flat] : mesh;
  face.fail("the face {} has no area, and so no normal; check its corners and their order",
            quoted_list(surface.vertices, surface.faces[Face(*flat)]));
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key(
      "mesh", &Instance::surface, type::mesh(), read_faces,
      "Faces in space, each counterclockwise as seen from its outer side, or an OFF or OBJ file.");
  k.option("up", &Instance::up, up_words, "The axis that points up.");
  k.key("max_slope", &Instance::max_slope, type::degrees().between(0, 180),
        "The steepest slope that can be walked on, in degrees.");

  k.answer(&Answers::slopes, 4, "Give the slope of each face in order, in degrees.",
           "11.5, 101, 83.25", {"angles"});
  k.answer(&Answers::walkable, 1, "List the walkable faces, by their numbers.", "20, 21, 24",
           {"walkable faces"});
  k.answer(&Answers::regions, 2, "Group the walkable faces into regions.", "[20, 21], [24]",
           {"components", "groups"})
      .how("Write the faces of each region in brackets.");
  return k.build(generator());
}

}  // namespace showwork::walkable
