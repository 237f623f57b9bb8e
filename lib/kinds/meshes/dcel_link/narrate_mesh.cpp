#include "kinds/meshes/dcel_link/excerpts.hpp"
#include "kinds/meshes/dcel_link/narrate.hpp"
#include "kinds/shared/meshes/elements.hpp"

namespace showwork::dcel_link {
namespace {

Table half_edge_table(const Dcel& mesh) {
  Table table({"`e`", "`e.org`", "`e.dest`", "`e.twin`", "`e.left`", "`e.next`", "`e.prev`"});
  const auto edge = [&](HalfEdge e) { return half_edge_text(mesh, e); };
  for (const Face f : mesh.all_faces()) {
    for (const HalfEdge e : mesh.sides(f)) {
      table.add_row({edge(e), vertex_text(mesh, mesh.org(e)), vertex_text(mesh, mesh.dest(e)),
                     edge(mesh.twin(e)), face_text(mesh, f), edge(mesh.next(e)),
                     edge(mesh.prev(e))});
    }
  }
  return table;
}

void tell_changes(const BuiltMesh& mesh, Steps& steps) {
  if (mesh.from_drawing) {
    steps.say(
        "To find the faces of the drawing, follow an edge and take the sharpest left turn at "
        "each vertex until the walk closes. Each walk that runs counterclockwise is a face; "
        "this gives {}.",
        amount(mesh.dcel.faces().size(), "face"));
  }
  if (!mesh.unused.empty()) {
    const bool one = mesh.unused.size() == 1;
    steps.say("{} {} {} in no face, and so not part of the mesh.", one ? "Vertex" : "Vertices",
              listed(excerpt(mesh.unused, name), most_items), one ? "is" : "are");
  }
  if (!mesh.why_not_plane.empty()) {
    steps.say(
        "The vertices share one $z$, but the faces do not tile a part of that plane, so they "
        "are read as a surface in space.");
  }
}

void count_edges(const Dcel& mesh, const EulerCounts& counts, Steps& steps) {
  std::size_t on_boundary = 0;
  for (const HalfEdge e : mesh.half_edges()) on_boundary += mesh.is_obstacle(mesh.left(e)) ? 1 : 0;
  const std::size_t sides = 2 * counts.edges - on_boundary;
  const Text inventory =
      compose("There are $V = {}$ vertices and $F = {}$ {}, with {} in all.", counts.vertices,
              counts.faces, counts.faces == 1 ? "face" : "faces", amount(sides, "side"));
  if (on_boundary == 0) {
    steps.say("{} Every edge is a side of two faces, so", inventory);
    steps.formula("E = {} = {}", fraction(sides, 2), counts.edges);
  } else {
    steps.say("{} That counts an inner edge twice, but each of the {} only once, so", inventory,
              amount(on_boundary, "boundary edge"));
    steps.formula("E = {} = {}", fraction(compose("{} + {}", sides, on_boundary), 2), counts.edges);
  }
}

/// What a connected mesh is, up to stretching.
Text surface_name(const EulerCounts& counts) {
  const std::size_t genus = counts.genus();
  const auto with_holes = [](const Text& surface, std::size_t holes) {
    return holes == 0 ? surface : compose("{} with {}", surface, amount(holes, "hole"));
  };
  if (genus == 0) {
    return counts.boundaries == 0 ? "a sphere" : with_holes("a disk", counts.boundaries - 1);
  }
  return with_holes(genus == 1 ? "a torus" : compose("a surface of genus {}", genus),
                    counts.boundaries);
}

}  // namespace

void narrate_mesh(const BuiltMesh& mesh, Steps& steps) {
  const Dcel& dcel = mesh.dcel;
  steps.heading("The DCEL");
  steps.only_for({"euler"});
  tell_changes(mesh, steps);
  Text fields =
      "Each edge is a pair of half-edges, `e` and `e.twin`. The face on the left of `e` is "
      "`e.left`, and `e.next` and `e.prev` go round that face. Below, a half-edge is written as "
      "(`org`, `dest`) and a face by its corners.";
  if (!dcel.is_plane()) fields += " Counterclockwise is the way that the faces are listed.";
  if (dcel.all_faces().size() > dcel.faces().size()) {
    fields += " Beyond the boundary lies an obstacle: a face whose `isObstacle` is true.";
  }
  steps.say("{}", fields);
  if (dcel.half_edges().size() <= 2 * most_tabled_edges) {
    steps.add(half_edge_table(dcel));
  } else {
    steps.say("This mesh has {}, too many to list.", amount(dcel.half_edges().size(), "half-edge"));
  }
}

void narrate_euler(const Dcel& mesh, const EulerCounts& counts, Steps& steps) {
  steps.heading("Euler's formula");
  steps.only_for({"euler"});
  count_edges(mesh, counts, steps);
  steps.formula("χ = V − E + F = {} − {} + {} = {}", counts.vertices, counts.edges, counts.faces,
                counts.characteristic());
  steps.say(
      "A surface in $c$ pieces, with $b$ boundary loops and $g$ handles, has "
      "$χ = 2c − 2g − b$. Here $c = {}$ and $b = {}$, so",
      counts.components, counts.boundaries);
  steps.formula("g = {} = {} = {}", fraction("2c − b − χ", 2),
                fraction(compose("{} − {} − {}", 2 * counts.components, counts.boundaries,
                                 factor(counts.characteristic())),
                         2),
                counts.genus());
  if (counts.components > 1) return;

  Text verdict = compose("Up to stretching, the mesh is {}.", surface_name(counts));
  if (mesh.is_plane()) {
    verdict += compose(
        " Counting {} too gives the formula for a connected plane graph: "
        "${} − {} + {} = 2$.",
        counts.boundaries == 1 ? "the outer face" : "the outer face and each hole", counts.vertices,
        counts.edges, counts.faces + counts.boundaries);
  }
  steps.say("{}", verdict);
}

}  // namespace showwork::dcel_link
