#pragma once

#include <optional>
#include <vector>

#include "kinds/navigation/window_offset/obstacles.hpp"

namespace showwork::window_offset {

/// The shortest segment from an obstacle vertex to a wall.
struct Gap {
  Vertex corner;
  HalfEdge wall;
  Point foot;  // Its end on the wall.
  Rational squared_width;
};

/// The gaps narrower than 2r at the origin of a wall, but for some that narrower ones make
/// needless.
std::vector<Gap> narrow_gaps_at(const Obstacles& obstacles, HalfEdge leaving, const Number& radius,
                                Budget* budget = nullptr);

/// A closed chain of walls and of gaps narrower than 2r, which no disk can cross, with the start on
/// one side and the goal on the other.
struct Barrier {
  /// The first is the widest, and is as narrow as any barrier allows. None if walls alone will do.
  std::vector<Gap> gaps;
};

/// None exactly if a disk can go from `start` to `goal`. Both must be at least `radius` from every
/// obstacle, and `radius` above 0.
std::optional<Barrier> find_barrier(const Obstacles& obstacles, const Number& radius,
                                    const Point& start, const Point& goal);

}  // namespace showwork::window_offset
