#pragma once

#include "problem/kind.hpp"

namespace showwork::fractal_dim {

/// It makes problems; this kind's own Generator is a curve's first generation.
showwork::Generator problem_generator();

}  // namespace showwork::fractal_dim
