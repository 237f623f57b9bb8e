#pragma once

#include <cstddef>
#include <vector>

#include "kinds/procedural/fractal_dim/lsystem.hpp"

namespace showwork::fractal_dim {

/// The diameters of generations 0 to `last`, in steps; 0 where nothing is drawn. The angle must be
/// rational. They are for showing: the farthest pair of points is picked in floating point, and
/// then measured as exactly as Number can.
std::vector<Number> diameters(const LSystem& system, std::size_t last);

}  // namespace showwork::fractal_dim
