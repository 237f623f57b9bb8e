#pragma once

#include "output/figure/drawing.hpp"

namespace showwork {

/// Drawings laid out on a page, so that a renderer has nothing left to decide. Lengths are in
/// points, from the bottom left, with y upwards.
struct Picture {
  /// Arrowheads, dots and nodes are shapes too. Filled by the even-odd rule.
  struct Shape {
    std::vector<Spots> outlines;
    bool closed = false;
    Pen pen;  // Only its line, fill and tint.
    Frames frames;
  };

  /// Set in a sans-serif face with Helvetica's widths, centred on `center`.
  struct Inscription {
    Spot center;
    std::string text;
    double size = 0;
    Lettering lettering;
    Frames frames;
  };

  /// Where a drawing lies, for finding what has been clicked on.
  struct Panel {
    Spot origin;
    double unit = 1;
    /// The rest are in the drawing's own units. `square` is 0 unless it is on graph paper.
    Spot middle;
    double square = 0;
    std::vector<Drawing::NamedPlace> places;
  };

  double width = 0;
  double height = 0;
  /// In the order that they are painted; the inscriptions come after.
  std::vector<Shape> shapes;
  std::vector<Inscription> inscriptions;
  /// The labels for which no clear place was found.
  std::size_t crowded = 0;
  std::vector<Panel> panels;
};

/// The room that a text takes.
Extent extent_of(const Picture::Inscription& inscription);

/// Sets the panels side by side, in rows, within the width of a page's text. It enlarges a drawing
/// until its labels have room, if the page allows. `zoom` scales the size that it starts from.
Picture lay_out(std::span<const Drawing> panels, double zoom = 1);

}  // namespace showwork
