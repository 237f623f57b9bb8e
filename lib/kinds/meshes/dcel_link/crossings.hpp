#pragma once

#include <optional>
#include <vector>

#include "math/geometry/predicates.hpp"
#include "math/mesh/dcel.hpp"

namespace showwork::dcel_link {

/// A face of the mesh, or none for all that lies outside it: the outer face and the holes are one
/// region to the walk, because a segment may leave by one boundary and come back by another.
using Region = std::optional<Face>;

Region region_left_of(const Dcel& mesh, HalfEdge e);

struct Crossing {
  HalfEdge edge;      // With the region that is being left on its left.
  Rational fraction;  // Of the way along the segment.
};

struct Walk {
  Segment segment;
  Region start;  // Where the segment sets out. Without meaning if it has no length.
  std::vector<Crossing> crossings;
};

/// Follows a segment from face to face across a plane mesh. A vertex on its line counts as being to
/// its right, and an edge that it only begins or ends on is not crossed.
///
/// One pass over the edges finds the first face. After that, each region that the segment enters
/// has its sides tested once, however often it is entered.
Walk walk(const Dcel& mesh, const Segment& segment);

}  // namespace showwork::dcel_link
