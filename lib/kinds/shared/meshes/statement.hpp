#pragma once

#include "math/mesh/build.hpp"
#include "output/solution/steps.hpp"

// What the questions of every kind that takes a mesh have in common.

namespace showwork {

/// The vertices, the faces or the edges as they were given, and the labels.
void state_mesh(const BuiltMesh& mesh, Steps& steps);

}  // namespace showwork
