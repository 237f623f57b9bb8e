#pragma once

#include "math/mesh/dcel.hpp"

namespace showwork {

/// A mesh as a file lists it, before anything is known about how its faces fit together.
struct MeshListing {
  VertexList vertices;
  FaceList faces;
  IndexedVector<Vertex, Rational> heights;  // Each vertex's z, if they are given in space.

  /// Whether no two heights differ.
  bool is_flat() const;
};

/// For each vertex, the first one that is at the same point.
IndexedVector<Vertex, Vertex> first_at_same_point(const MeshListing& listing);

/// Exchanges y and z, if only y is the same for all vertices. Returns whether it did.
bool lay_level_in_plane(MeshListing& listing);

/// How a listing is adjusted before a mesh is built from it.
struct MeshOptions {
  /// Whether vertices at the same point are joined. The alphabetically first keeps its name.
  bool weld = false;
  /// Whether a mesh in space that is level in y is laid in the plane, as (x, z).
  bool may_have_y_up = false;
  bool only_listing = false;  // Whether only the listing is wanted, and no Dcel.
};

/// A valid mesh, and how it differs from what was listed.
struct BuiltMesh {
  Dcel dcel;
  std::vector<Face> turned;         // Plane faces that were listed clockwise.
  std::vector<std::string> unused;  // Vertices that are in no face, and were left out.
  bool from_drawing = false;        // The faces were found, not listed.
  std::string why_not_plane;        // For a mesh that is flat in space, but is not a plane mesh.
  bool has_y_up = false;            // Its points are the (x, z) of those that were listed.
  /// The names of vertices that were welded, each with the name that it now has.
  std::map<std::string, std::string> welded;
  /// Only with MeshOptions::only_listing, and then in place of all the rest.
  MeshListing listing;
};

/// There must be a face. Throws MeshError unless the faces form an oriented manifold and, if they
/// are given in the plane, are simple polygons that meet only in shared edges and vertices.
/// Takes O(n log n) time.
BuiltMesh build_mesh(MeshListing listing, MeshOptions options = {});

/// Straight edges between points in the plane.
struct PlaneDrawing {
  VertexList vertices;
  std::vector<std::pair<Vertex, Vertex>> edges;
};

/// The mesh whose faces are the bounded regions of a drawing that has an edge. Throws MeshError,
/// with the position of an edge, unless each region is a simple polygon and together they form a
/// manifold. Takes O(n log n) time.
BuiltMesh build_mesh(PlaneDrawing drawing);

// These throw LocatedError at an error in the file or in its mesh. Vertices are named by their
// index: from 0 in OFF, and from 1 in OBJ.
BuiltMesh read_off(const Source& source, MeshOptions options = {});
BuiltMesh read_obj(const Source& source, MeshOptions options = {});

}  // namespace showwork
