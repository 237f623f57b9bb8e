#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::skeleton {

inline const Kind& kind() { return find_kind(catalog(), "skeleton"); }

}  // namespace showwork::skeleton
