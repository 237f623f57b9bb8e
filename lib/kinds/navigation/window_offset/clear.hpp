#pragma once

#include <vector>

#include "kinds/navigation/window_offset/obstacles.hpp"
#include "kinds/navigation/window_offset/stretch.hpp"

namespace showwork::window_offset {

/// The points of one edge that are at least r from every obstacle: closed stretches, in order.
using ClearStretches = std::vector<Stretch>;

ClearStretches clear_stretches_on(const Obstacles& obstacles, HalfEdge edge, const Number& radius,
                                  Budget* budget = nullptr);

}  // namespace showwork::window_offset
