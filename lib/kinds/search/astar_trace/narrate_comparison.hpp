#pragma once

#include <span>

#include "kinds/search/astar_trace/audit.hpp"
#include "output/solution/steps.hpp"

namespace showwork::astar_trace {

/// The traces after the first, and then all of them side by side.
void narrate_comparison(Steps& steps, const Instance& instance, std::span<const Trace> traces,
                        const Audit& audit);

}  // namespace showwork::astar_trace
