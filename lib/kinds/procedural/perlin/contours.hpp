#pragma once

#include <vector>

#include "output/figure/drawing.hpp"

namespace showwork::perlin {

/// Heights at evenly spaced places of the unit square, its sides included, as `[x][y]`.
using Heights = std::vector<std::vector<double>>;

/// The closed outlines of the parts of the square that are above `level`, by marching squares.
std::vector<Spots> outlines_above(const Heights& heights, double level);

}  // namespace showwork::perlin
