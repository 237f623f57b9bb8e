#pragma once

#include "output/figure/drawing.hpp"
#include "output/figure/view.hpp"

namespace showwork {

/// Small axes to the left of all that is drawn, which show only how space is turned.
void add_compass(Drawing& drawing, const View& view);

}  // namespace showwork
