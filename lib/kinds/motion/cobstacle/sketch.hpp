#pragma once

#include <span>

#include "kinds/motion/cobstacle/instance.hpp"
#include "output/figure/marks.hpp"

// What the figures have in common.

namespace showwork::cobstacle {

namespace pens {
inline constexpr Pen robot{.fill = Fill::hatched, .tint = Tint::green};
using showwork::pens::hollow;
using showwork::pens::obstacle;
inline constexpr Pen cobstacle{.fill = Fill::light, .tint = Tint::blue};
inline constexpr Pen wall{.line = Line::heavy};
}  // namespace pens

/// Whether its shapes have few enough corners to draw, and lie where a double can place them.
bool is_drawable(const Instance& instance);

/// With their names, unless they are many.
void add_obstacles(Drawing& drawing, const Instance& instance);

/// The start and the goal, as s and t.
void add_ends(Drawing& drawing, const Segment& trip);

/// A dot and its coordinates at each corner, unless there are too many to read.
void label_corners(Drawing& drawing, std::span<const Polygon> polygons);

}  // namespace showwork::cobstacle
