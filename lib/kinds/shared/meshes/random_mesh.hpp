#pragma once

#include <cstddef>
#include <optional>

#include "core/base/random.hpp"
#include "kinds/shared/meshes/sketch.hpp"

namespace showwork {

/// One try at a disk of convex faces with three to five corners, none of them a sliver.
std::optional<Sketch> random_mesh(std::size_t vertices, Random& random);

}  // namespace showwork
