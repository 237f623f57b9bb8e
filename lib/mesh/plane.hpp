#pragma once

#include <vector>

#include "mesh/dcel.hpp"
#include "mesh/listing.hpp"

namespace showwork {

/// Turns the faces that run clockwise, and returns them. Throws MeshError at one that has no area.
std::vector<Face> turn_counterclockwise(FaceList& faces, const VertexList& vertices);

}  // namespace showwork
