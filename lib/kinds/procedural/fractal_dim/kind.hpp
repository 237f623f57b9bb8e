#pragma once

#include "problem/kind.hpp"

namespace showwork::fractal_dim {

Kind kind();

}  // namespace showwork::fractal_dim
