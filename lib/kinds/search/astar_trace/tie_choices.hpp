#pragma once

#include "kinds/search/astar_trace/instance.hpp"
#include "marking/part.hpp"

namespace showwork::astar_trace {

/// The search with its ties broken in any way. For a trace or an order, that is the one way that
/// makes the student's choices; for the other answers, every way.
Method any_tie_choices(const Instance& instance);

/// For rows of `comparison`: whether some way to break the algorithm's ties gives the student's.
Same same_row_under_any_ties(const Instance& instance);

}  // namespace showwork::astar_trace
