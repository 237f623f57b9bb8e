#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "math/geometry/polygon.hpp"

namespace showwork::ear_clip {

struct Instance {
  /// As it was written. Its rings do not touch.
  Polygon polygon;
  /// Those of the outline, and then of each hole.
  std::vector<Point> vertices;
  /// What each is called in the working.
  std::vector<std::string> labels;
  /// Such names are not used, since in an answer a number is an index.
  bool has_numeric_names = false;

  bool has_holes() const { return !polygon.holes.empty(); }
  /// Each bridge adds two corners, and each cut takes one away until three are left.
  std::size_t cut_count() const { return vertices.size() + 2 * polygon.holes.size() - 3; }
};

}  // namespace showwork::ear_clip
