#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::astar_trace {

inline const Kind& kind() { return find_kind(catalog(), "astar-trace"); }

}  // namespace showwork::astar_trace
