#pragma once

#include <string_view>
#include <vector>

#include "figure/drawing.hpp"

// How pens look, in every format alike. Lengths are in points.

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

/// In Helvetica of that size.
double text_width(std::string_view text, double size, bool bold);

}  // namespace showwork
