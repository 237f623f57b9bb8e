#pragma once

#include "output/figure/marks.hpp"

// What the figures of graphs and of grids share.

namespace showwork::astar_trace {

inline constexpr Pen tree_pen{.tint = Tint::blue, .arrow = true};
inline constexpr Pen path_pen{.line = Line::heavy, .tint = Tint::red, .arrow = true};
inline constexpr Pen teleport_pen{.line = Line::dashed};

}  // namespace showwork::astar_trace
