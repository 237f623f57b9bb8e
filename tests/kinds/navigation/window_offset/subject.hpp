#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::window_offset {

inline const Kind& kind() { return find_kind(catalog(), "window-offset"); }

}  // namespace showwork::window_offset
