#pragma once

#include <vector>

#include "kinds/procedural/fractal_dim/read.hpp"
#include "marking/part.hpp"

namespace showwork::fractal_dim {

std::vector<Mistake> mistakes(const Instance& instance);

}  // namespace showwork::fractal_dim
