#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {

inline const Kind& kind() { return find_kind(catalog(), "fractal-dim"); }

}  // namespace showwork::fractal_dim
