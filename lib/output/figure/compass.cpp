#include "output/figure/compass.hpp"

#include "output/figure/panel.hpp"

namespace showwork {

void add_compass(Drawing& drawing, const View& view) {
  const Extent whole = extent_of(drawing);
  const double length = 0.14 * std::max(whole.size().x, whole.size().y);
  const Spot place = whole.low + Spot{-2 * length, 0.5 * length};
  // The rows of a parallel projection are perpendicular, so its transpose undoes it.
  const auto along = [&](const Spot3& axis) { return dot(view(axis), place); };
  view.add_axes(drawing, {along({1, 0, 0}), along({0, 1, 0}), along({0, 0, 1})}, length);
}

}  // namespace showwork
