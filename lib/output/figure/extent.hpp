#pragma once

#include "output/figure/drawing.hpp"

namespace showwork {

inline double size_of(const Spot& vector) { return std::hypot(vector.x, vector.y); }

/// Of length 1; to the right for a vector of no length.
inline Spot direction_of(const Spot& vector) {
  return size_of(vector) == 0 ? Spot{1, 0} : vector / size_of(vector);
}

inline Spot left_of(const Spot& vector) { return {-vector.y, vector.x}; }

/// An upright rectangle, which starts out holding nothing.
struct Extent {
  Spot low{HUGE_VAL, HUGE_VAL};
  Spot high{-HUGE_VAL, -HUGE_VAL};

  static Extent about(const Spot& center, const Spot& half) {
    return {center - half, center + half};
  }

  bool empty() const { return low.x > high.x; }
  Spot size() const { return high - low; }
  Spot center() const { return (low + high) / 2; }
  Extent grown(double margin) const {
    return {low - Spot{margin, margin}, high + Spot{margin, margin}};
  }
  bool meets(const Extent& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
           other.low.y < high.y;
  }

  void add(const Spot& place) {
    low = {std::min(low.x, place.x), std::min(low.y, place.y)};
    high = {std::max(high.x, place.x), std::max(high.y, place.y)};
  }
  void add(const Extent& other) {
    add(other.low);
    add(other.high);
  }
};

}  // namespace showwork
