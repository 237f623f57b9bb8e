#pragma once

#include "kinds/search/astar_trace/history.hpp"
#include "output/solution/steps.hpp"

namespace showwork::astar_trace {

bool can_draw_grid(const Instance& instance);

Figure grid_figure(const Instance& instance);
Figure grid_search_figure(const Instance& instance, const History& history);

}  // namespace showwork::astar_trace
