#pragma once

#include "output/figure/drawing.hpp"

namespace showwork {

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
