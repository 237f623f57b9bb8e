#pragma once

#include "kinds/search/astar_trace/trace.hpp"
#include "output/solution/value.hpp"

// A trace as answers.

namespace showwork::astar_trace {

/// `order`, `f`, `d` and `parent`; and with a goal, `path` and `cost`.
Record answers_of(const Instance& instance, const Trace& trace);

/// Of a trace that was recorded in full.
Value trace_value(const Instance& instance, const Trace& trace);

Value comparison_row(const Trace& trace);

}  // namespace showwork::astar_trace
