#pragma once

#include "math/mesh/dcel.hpp"
#include "math/mesh/listing.hpp"

// Whether faces with coordinates tile a part of the plane.
//
// If every face is a simple counterclockwise polygon, the number of faces over a point is the
// winding number of the mesh's boundary around it, since inner edges cancel. So it is enough to
// check each face alone, and then the boundary alone.

namespace showwork {

/// Whether a simple polygon runs clockwise.
bool runs_clockwise(std::span<const Vertex> ring, const VertexList& vertices);

/// Turns the faces that run clockwise, and returns them. Throws MeshError at one that is not a
/// simple polygon.
std::vector<Face> turn_counterclockwise(FaceList& faces, const VertexList& vertices);

/// Throws MeshError if the boundary touches itself or winds twice around any point.
void check_boundary(const Dcel& mesh);

}  // namespace showwork
