#pragma once

#include "output/figure/extent.hpp"
#include "output/figure/picture.hpp"

namespace showwork {

/// All that the drawing's marks cover, in its own units. It is never flat.
Extent extent_of(const Drawing& drawing);

/// One drawing, with `unit` points to each of its units.
Picture set_panel(const Drawing& drawing, double unit);

/// Adds `panel` to `picture`, with its bottom left at `corner`.
void paste(Picture& picture, Picture panel, const Spot& corner);

}  // namespace showwork
