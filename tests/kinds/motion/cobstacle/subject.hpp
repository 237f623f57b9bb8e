#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "kinds/motion/cobstacle/kind.hpp"

namespace showwork::cobstacle {

inline const Kind& kind() { return find_kind(catalog(), "cobstacle"); }

}  // namespace showwork::cobstacle
