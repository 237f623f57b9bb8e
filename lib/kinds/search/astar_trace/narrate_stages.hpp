#pragma once

#include "kinds/search/astar_trace/trace.hpp"
#include "output/solution/steps.hpp"

namespace showwork::astar_trace {

/// The arithmetic of each stage of a short trace. Of a longer one, only the stages that need a
/// word: ties, reopenings and shorter ways that came too late.
void narrate_stages(Steps& steps, const Instance& instance, const Trace& trace);

/// Only those stages, however short the trace.
void narrate_notable_stages(Steps& steps, const Instance& instance, const Trace& trace);

}  // namespace showwork::astar_trace
