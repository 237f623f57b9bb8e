#pragma once

#include "output/figure/drawing.hpp"

// How pens, nodes and axes look, in every format alike. Lengths are in points.

namespace showwork {

struct Color {
  int red;
  int green;
  int blue;
};

Color line_color(const Pen& pen);
/// Of a hatched fill, the colour of its strokes.
Color fill_color(const Pen& pen);
Color text_color(Tint tint);

double line_width(Line line);
/// The lengths on and off; empty for an unbroken line.
std::vector<double> dashes(Line line);

/// Hatching rises at 45°.
inline constexpr double hatch_spacing = 4;
inline constexpr double hatch_width = 0.4;

/// How far a text's baseline is below its middle, as a share of its size.
inline constexpr double baseline_drop = 0.33;

/// In Helvetica of that size.
double text_width(std::string_view text, double size, bool bold);

inline constexpr double node_radius = 9;
inline constexpr double node_text_size = 9.5;

/// Half the width and height of a node, whose round ends move apart to hold a long text.
Spot node_half_size(std::string_view text);

/// The size that a drawing on its own is given, unless its labels need more.
constexpr Spot usual_size(std::size_t nodes) {
  return nodes > 10 ? Spot{385, 290} : Spot{310, 190};
}

/// The spacing of the numbers on an axis: 1, 2 or 5 times a power of ten, and at least `least`.
double round_step(double least);
std::string axis_number(double value);

}  // namespace showwork
