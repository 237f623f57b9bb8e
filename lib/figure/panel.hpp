#pragma once

#include <string>

#include "figure/extent.hpp"
#include "figure/picture.hpp"

namespace showwork {

/// All that the drawing's marks cover, in its own units. It is never flat.
Extent extent_of(const Drawing& drawing);

/// One drawing, with `unit` points to each of its units.
Picture set_panel(const Drawing& drawing, double unit);

/// Adds `panel` to `picture`, with its bottom left at `corner`.
void paste(Picture& picture, Picture panel, const Spot& corner);

/// The spacing of the numbers on an axis: 1, 2 or 5 times a power of ten, and at least `least`.
double round_step(double least);
std::string axis_number(double value);

}  // namespace showwork
