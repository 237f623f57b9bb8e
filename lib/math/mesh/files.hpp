#pragma once

#include "core/base/error.hpp"
#include "math/mesh/build.hpp"

// Each of these throws LocatedError at an error in the file or in its mesh.

namespace showwork {

/// Vertices are named by their index, from 0.
BuiltMesh read_off(const Source& source, MeshOptions options = {});

/// Vertices are named by their index, from 1.
BuiltMesh read_obj(const Source& source, MeshOptions options = {});

}  // namespace showwork
