#pragma once

#include <cstddef>

#include "kinds/procedural/fractal_dim/lsystem.hpp"

namespace showwork::fractal_dim {

/// Whether generations 1 to `last` of each are the same unbroken line, with the same turn between
/// each two segments, whichever way it first heads. The angles must be rational. No string is
/// rewritten, so each generation takes one pass over the rules.
bool draw_alike(const LSystem& a, const LSystem& b, std::size_t last);

}  // namespace showwork::fractal_dim
