#pragma once

#include <optional>

#include "kinds/navigation/window_offset/analysis.hpp"
#include "kinds/navigation/window_offset/instance.hpp"
#include "output/solution/steps.hpp"

namespace showwork::window_offset {

/// The whole working: parts (a) and (b), then those below in turn.
void narrate(const Instance& instance, const Analysis& analysis, Steps& steps);

/// Parts (c) to (e).
void narrate_windows(const Analysis& analysis, std::optional<HalfEdge> e, Steps& steps);
/// The two ends, the dual graph and the route.
void narrate_trip(const Analysis& analysis, Steps& steps);
/// The course's answers against the true ones.
void narrate_check(const Analysis& analysis, Steps& steps);

/// For the warning, if `analysis.method_differs()`.
Text how_it_differs(const Analysis& analysis);

}  // namespace showwork::window_offset
