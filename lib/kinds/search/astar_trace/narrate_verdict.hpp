#pragma once

#include <vector>

#include "kinds/search/astar_trace/audit.hpp"
#include "output/solution/solution.hpp"

namespace showwork::astar_trace {

/// Why the path, which must exist, is or is not shortest.
void narrate_verdict(Steps& steps, const Instance& instance, const Trace& trace,
                     const Audit& audit);

std::vector<Warning> warnings(const Instance& instance, const Trace& trace, const Audit& audit);

}  // namespace showwork::astar_trace
