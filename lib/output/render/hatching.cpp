#include "output/render/hatching.hpp"

#include "output/figure/extent.hpp"
#include "output/figure/style.hpp"

namespace showwork {

std::vector<Spots> hatch_strokes(const Picture::Shape& shape) {
  Extent extent;
  for (const Spots& outline : shape.outlines) {
    for (const Spot& place : outline) extent.add(place);
  }
  if (shape.pen.fill != Fill::hatched || extent.empty()) return {};
  // The strokes lie on the lines x - y = k * step, so those of neighbouring shapes meet.
  constexpr double step = hatch_spacing * std::numbers::sqrt2;
  const auto first = static_cast<int>(std::ceil((extent.low.x - extent.high.y) / step));
  std::vector<Spots> strokes;
  for (int k = first; k * step < extent.high.x - extent.low.y; ++k) {
    strokes.push_back(
        {{k * step + extent.low.y, extent.low.y}, {k * step + extent.high.y, extent.high.y}});
  }
  return strokes;
}

}  // namespace showwork
