#pragma once

#include "output/figure/extent.hpp"
#include "output/figure/picture.hpp"

namespace showwork {

/// The room that a text takes.
Extent extent_of(const Picture::Inscription& inscription);

/// Finds places for labels, all in points.
class Labeller {
 public:
  /// A line that no label may touch.
  void avoid(const Spot& from, const Spot& to, double width, Frames frames);
  /// A node, a dot or a text.
  void avoid(const Extent& extent, Frames frames);

  /// One for each label, in order. Each has its cheapest place given the others', so that an early
  /// label makes way for a later one if it can.
  std::vector<Picture::Inscription> place(const std::vector<Drawing::Label>& labels);

  /// How many of them touch something.
  std::size_t crowded() const { return crowded_; }

 private:
  struct Stroke {
    Spot from;
    Spot to;
    double width;
    Frames frames;
  };

  struct Block {
    Extent extent;
    Frames frames;
  };

  struct Choice {
    Extent extent;
    double cost;
  };

  std::vector<Choice> choices_for(const Drawing::Label& label, const Spot& half) const;
  double cost_of_touching(const Extent& extent, Frames frames) const;
  double cost_of_doubt(const Drawing::Label& label, const Spot& center) const;

  std::vector<Stroke> strokes_;
  std::vector<Block> blocks_;
  std::size_t crowded_ = 0;
};

}  // namespace showwork
