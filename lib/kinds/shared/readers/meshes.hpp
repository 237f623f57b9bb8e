#pragma once

#include "core/spec/keys.hpp"
#include "math/mesh/build.hpp"

namespace showwork {

namespace type {

Type mesh();
/// `{label: [origin, destination]}`.
Type edge_names();
/// `[origin, destination]`, or a label.
Type half_edge();

}  // namespace type

/// The keys of a problem that is set on a mesh.
struct MeshKeys : KeySet {
  Key mesh = optional("mesh", type::mesh(),
                      "A list of faces, a plane drawing, or an OFF or OBJ file. It is required, "
                      "unless only a procedure is asked for.");
  Key edge_names = optional("edge_names", type::edge_names(),
                            "Labels for half-edges. Put them here or inside `mesh`.");
};

/// A mesh that is level in y is laid in the plane only for a problem that needs coordinates. For
/// any other, its faces keep the direction in which they are listed.
enum class MeshUse { any, in_plane };

/// Reads the MeshKeys of `problem`.
BuiltMesh read_mesh(Node problem, MeshUse use = MeshUse::any);

/// The same, for a plane mesh of triangles.
BuiltMesh read_navigation_mesh(Node problem);

/// Reads a node that fits type::mesh as faces in space, just as they are listed. They need not form
/// a manifold.
MeshListing read_surface(Node mesh);

/// Fails at `needing`, the key that needs coordinates, unless the mesh is a plane mesh.
void require_plane(const BuiltMesh& mesh, Node needing);

Vertex read_vertex(Node node, const BuiltMesh& mesh);

/// Reads `[u, v]`, a label such as "e0", or "e0.twin".
HalfEdge read_half_edge(Node node, const BuiltMesh& mesh);

}  // namespace showwork
