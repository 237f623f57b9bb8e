#pragma once

#include <span>
#include <string>

#include "figure/drawing.hpp"
#include "kinds/motion/cobstacle/instance.hpp"

// What the figures have in common.

namespace showwork::cobstacle {

namespace pens {
inline constexpr Pen robot{.fill = Fill::hatched, .tint = Tint::green};
inline constexpr Pen obstacle{.line = Line::thin, .fill = Fill::dark};
inline constexpr Pen cobstacle{.fill = Fill::light, .tint = Tint::blue};
inline constexpr Pen wall{.line = Line::heavy};
inline constexpr Pen hollow{.fill = Fill::white};
}  // namespace pens

/// Whether its shapes have few enough corners to draw, and lie where a double can place them.
bool is_drawable(const Instance& instance);

/// On graph paper, whose squares stay small if the drawing is only a few of them wide.
Drawing on_paper(Drawing drawing, std::string title = {});

std::vector<Spots> outlines_of(const Polygon& polygon);

/// A segment is drawn heavy, as it has nothing to fill.
void add_polygon(Drawing& drawing, const Polygon& polygon, Pen pen);

/// With their names, unless they are many.
void add_obstacles(Drawing& drawing, const Instance& instance);

/// The start and the goal, as s and t.
void add_ends(Drawing& drawing, const Segment& trip);

/// "(2, 1/2)".
std::string coordinates(const Point& point);

void label_point(Drawing& drawing, const Point& point);

/// A dot and its coordinates at each corner, unless there are too many to read.
void label_corners(Drawing& drawing, std::span<const Polygon> polygons);

}  // namespace showwork::cobstacle
