#pragma once

#include <vector>

#include "kinds/navigation/window_offset/obstacles.hpp"
#include "kinds/navigation/window_offset/stretch.hpp"

namespace showwork::window_offset {

/// The points of one edge that are at least r from every obstacle: closed stretches, in order.
using ClearStretches = std::vector<Stretch>;

/// Those of each inner edge, in the order of the edges. Throws Error past the limits.
std::vector<ClearStretches> find_clear_stretches(const Obstacles& obstacles, const Number& radius);

}  // namespace showwork::window_offset
