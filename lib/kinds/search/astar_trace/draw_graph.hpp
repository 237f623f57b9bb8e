#pragma once

#include "kinds/search/astar_trace/history.hpp"
#include "output/solution/steps.hpp"

namespace showwork::astar_trace {

bool can_draw_graph(const Instance& instance);

Figure graph_figure(const Instance& instance, bool with_h);
Figure graph_search_figure(const Instance& instance, const History& history, bool with_h);

}  // namespace showwork::astar_trace
