#pragma once

#include <cstddef>
#include <optional>

#include "base/random.hpp"
#include "mesh_problem/sketch.hpp"

namespace showwork::window_offset {

/// One try at a navigation mesh with every vertex on an obstacle. Its coordinates and the lengths
/// of its edges are all whole, so every sine, offset and window in it is a plain fraction.
std::optional<Sketch> random_room(std::size_t triangles, bool island, Random& random);

}  // namespace showwork::window_offset
