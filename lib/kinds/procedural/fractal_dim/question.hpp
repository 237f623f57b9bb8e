#pragma once

#include <string>
#include <vector>

#include "kinds/procedural/fractal_dim/read.hpp"
#include "problem/kind.hpp"

namespace showwork::fractal_dim {

Question question(const Instance& instance, const std::vector<std::string>& asked);

}  // namespace showwork::fractal_dim
