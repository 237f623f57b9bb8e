#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::path_smooth {

inline const Kind& kind() { return find_kind(catalog(), "path-smooth"); }

}  // namespace showwork::path_smooth
