#pragma once

#include <vector>

#include "kinds/navigation/window_offset/obstacles.hpp"
#include "output/figure/drawing.hpp"

namespace showwork::window_offset {

/// The points of the mesh whose nearest obstacle is just `radius` away, as lines to draw. No answer
/// rests on it, so it works in floating point. Takes time quadratic in the number of walls.
std::vector<Spots> offset_contour(const Obstacles& obstacles, double radius);

}  // namespace showwork::window_offset
