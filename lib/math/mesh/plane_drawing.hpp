#pragma once

#include "math/mesh/build.hpp"
#include "math/mesh/listing.hpp"

namespace showwork {

/// Straight edges between points in the plane.
struct PlaneDrawing {
  VertexList vertices;
  std::vector<std::pair<Vertex, Vertex>> edges;
};

/// The mesh whose faces are the bounded regions of a drawing that has an edge. Throws MeshError,
/// with the position of an edge, unless each region is a simple polygon and together they form a
/// manifold. Takes O(n log n) time.
BuiltMesh build_mesh(PlaneDrawing drawing);

}  // namespace showwork
