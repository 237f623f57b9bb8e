#pragma once

#include "core/base/error.hpp"
#include "math/mesh/build.hpp"
#include "math/mesh/limits.hpp"

// Each of these throws LocatedError at a fault in the file or in the mesh that it lists.

namespace showwork {

/// Vertices are named by their index, from 0.
BuiltMesh read_off(const Source& source, const MeshLimits& limits = {});

/// Vertices are named by their index, from 1.
BuiltMesh read_obj(const Source& source, const MeshLimits& limits = {});

}  // namespace showwork
