#pragma once

#include "output/figure/picture.hpp"

namespace showwork {

/// Strokes to draw within a clip, as viewers and printers do not agree on how a PDF pattern looks.
std::vector<Spots> hatch_strokes(const Picture::Shape& shape);

}  // namespace showwork
