#pragma once

#include "kinds/search/astar_trace/instance.hpp"
#include "problem/kind.hpp"

namespace showwork::astar_trace {

Question question(const Instance& instance, const Asked& asked);

}  // namespace showwork::astar_trace
