#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/search/astar_trace/instance.hpp"

namespace showwork::astar_trace {

Question question(const Instance& instance, const Asked& asked);

}  // namespace showwork::astar_trace
