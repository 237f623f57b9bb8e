#pragma once

#include <string>
#include <vector>

#include "kinds/procedural/fractal_dim/read.hpp"
#include "problem/kind.hpp"

namespace showwork::fractal_dim {

Question question(const Instance& instance, const Asked& asked);

}  // namespace showwork::fractal_dim
