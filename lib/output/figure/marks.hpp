#pragma once

#include "core/number/linear.hpp"
#include "math/geometry/polygon.hpp"
#include "output/figure/drawing.hpp"

// What the figures of many kinds are made of.

namespace showwork {

namespace pens {
inline constexpr Pen obstacle{.line = Line::thin, .fill = Fill::dark};
/// For a dot.
inline constexpr Pen hollow{.fill = Fill::white};
}  // namespace pens

/// Exactly if that is short, and otherwise rounded: "2√5", "0.25", "≈7.24".
std::string label_of(const Number& value);
/// "(2, 1/2)".
std::string coordinates(const Vector& point);
std::string coordinates(const Point& point);

/// Its first two coordinates; with only one, it lies on the x-axis.
Spot spot(const Vector& point);

/// Whether it lies where doubles can tell its marks apart. One that does not must not be shown.
bool is_legible(const Drawing& drawing);

/// On graph paper, whose squares stay small if the drawing is only a few of them wide.
Drawing on_paper(Drawing drawing, std::string title = {});

std::vector<Spots> outlines_of(const Polygon& polygon);
/// A segment is drawn heavy, as it has nothing to fill.
void add_polygon(Drawing& drawing, const Polygon& polygon, Pen pen);

/// A dot with a label beside it.
void add_point(Drawing& drawing, Spot place, std::string label, Pen pen = {.fill = Fill::solid});
/// An arrow with a label of its tint beside its tip.
void add_arrow(Drawing& drawing, Spot from, Spot to, std::string label, Pen pen = {});
/// With its coordinates.
void label_point(Drawing& drawing, const Point& point);

/// Part of a circle, from one direction to another. Angles are in degrees, counterclockwise.
Spots arc(Spot center, double radius, double from, double to);
/// A labelled arc across the smaller angle at `corner`, between the ways to `a` and to `b`.
void mark_angle(Drawing& drawing, Spot corner, Spot a, Spot b, std::string label);

/// A graph of one quantity against another, each to its own scale.
class Plot {
 public:
  /// `range` holds all that will be drawn, and is widened to round numbers.
  Plot(const Extent& range, std::string across, std::string up);

  /// A frame with numbered and named axes, to draw on.
  Drawing axes() const;
  /// Where those two values lie on it.
  Spot operator()(const Spot& values) const;
  Spots operator()(Spots values) const;
  const Extent& range() const { return range_; }

 private:
  Extent range_;
  Spot step_;
  std::string across_;
  std::string up_;
};

}  // namespace showwork
