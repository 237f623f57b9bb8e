#pragma once

#include "kinds/search/astar_trace/trace.hpp"
#include "output/solution/steps.hpp"

namespace showwork::astar_trace {

/// Whether the table rounds any of its values.
bool rounds_values(const Instance& instance, const Trace& trace);

/// The course's table. Its narrow form has a line for each stage, which lists the updates.
Table stage_table(const Instance& instance, const Trace& trace);

}  // namespace showwork::astar_trace
