#pragma once

#include "kinds/search/astar_trace/instance.hpp"
#include "marking/part.hpp"

namespace showwork::astar_trace {

/// The search with its ties broken in any way. For a trace or an order, that is the one way that
/// makes the student's choices; for the other answers, every way.
Method any_tie_choices(const Instance& instance);

}  // namespace showwork::astar_trace
