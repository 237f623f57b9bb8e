#pragma once

#include "math/mesh/dcel.hpp"
#include "math/mesh/listing.hpp"

namespace showwork {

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

}  // namespace showwork
