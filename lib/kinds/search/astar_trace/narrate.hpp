#pragma once

#include "kinds/search/astar_trace/audit.hpp"
#include "output/solution/steps.hpp"

namespace showwork::astar_trace {

/// The stage table, the reason for each stage, and the path or the tree that is found.
void narrate(Steps& steps, const Instance& instance, const Trace& trace, const Audit& audit);

/// Only the table, its ties and the path. `instance` must have a goal.
void narrate_briefly(Steps& steps, const Instance& instance, const Trace& trace,
                     const Audit& audit);

}  // namespace showwork::astar_trace
