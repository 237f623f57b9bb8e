#pragma once

#include "output/figure/picture.hpp"

namespace showwork {

/// What no label may touch, in points.
struct Clutter {
  struct Stroke {
    Spot from;
    Spot to;
    double width;
    Frames frames;
  };

  /// A node, a dot or a text.
  struct Block {
    Extent extent;
    Frames frames;
  };

  std::vector<Stroke> strokes;
  std::vector<Block> blocks;
};

/// Adds an inscription for each label, in order, and counts those that are crowded. Each has its
/// cheapest place given the others', so that an early label makes way for a later one if it can.
void add_labels(Picture& picture, const std::vector<Drawing::Label>& labels,
                const Clutter& clutter);

}  // namespace showwork
