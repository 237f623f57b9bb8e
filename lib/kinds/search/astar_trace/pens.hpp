#pragma once

#include <string>

#include "figure/drawing.hpp"
#include "number/spelling.hpp"

// What the figures of graphs and of grids share.

namespace showwork::astar_trace {

inline constexpr Pen tree_pen{.tint = Tint::blue, .arrow = true};
inline constexpr Pen path_pen{.line = Line::heavy, .tint = Tint::red, .arrow = true};
inline constexpr Pen teleport_pen{.line = Line::dashed};

/// Exactly if that is short, and otherwise rounded as in the stage table: "2√5", "≈7.24".
inline std::string label_of(const Number& value) {
  const bool is_one_term = value.surds().size() + (value.rational() == 0 ? 0 : 1) <= 1;
  return is_one_term ? spell(value, {.decimals = true, .places = 2})
                     : "≈" + spell_rounded(value, 2);
}

}  // namespace showwork::astar_trace
