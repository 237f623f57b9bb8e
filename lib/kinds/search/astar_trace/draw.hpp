#pragma once

#include <optional>

#include "kinds/search/astar_trace/trace.hpp"
#include "output/solution/steps.hpp"

// Each gives nothing for a problem that is too large or too tangled to draw.

namespace showwork::astar_trace {

std::optional<Figure> problem_figure(const Instance& instance, bool with_h);

/// The search tree and the path, with a frame for each row of the stage table.
std::optional<Figure> search_figure(const Instance& instance, const Trace& trace);

}  // namespace showwork::astar_trace
