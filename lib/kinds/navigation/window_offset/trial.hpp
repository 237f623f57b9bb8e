#pragma once

#include "kinds/navigation/window_offset/instance.hpp"
#include "kinds/navigation/window_offset/obstacles.hpp"

namespace showwork::window_offset {

/// Solves a scattered sample of the edges, and throws Error if at that rate the whole mesh would
/// pass a limit. So a refusal takes a small part of the time that the limits allow a solution.
void try_sample(const Instance& instance, const Obstacles& obstacles);

}  // namespace showwork::window_offset
