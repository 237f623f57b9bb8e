#pragma once

#include <optional>
#include <vector>

#include "core/base/random.hpp"
#include "kinds/procedural/fractal_dim/generator.hpp"

// Generators whose segments are steps of the square or the triangular lattice.

namespace showwork::fractal_dim {

struct CurveSize {
  int headings;  // 4 or 6.
  int segments;
  int span;  // The length of the chord.
};

struct LatticeCurve {
  CurveSize size;
  /// Each segment's heading, in turns to the left of the chord's.
  std::vector<int> steps;
  std::vector<Side> sides;  // One for each segment, or none.
};

/// False if it is plain that no curve of this size will do.
bool is_possible(const CurveSize& size);

/// One attempt at a curve that stays over its chord, turns after at least half of its segments,
/// needs the lattice's own angle, and visits no point twice in generations 1 to 3. With sides, at
/// least a third of its segments have each.
std::optional<LatticeCurve> random_curve(Random& random, const CurveSize& size, bool with_sides);

/// It starts at the origin, and its chord lies along the x-axis.
Generator generator_of(const LatticeCurve& curve);

}  // namespace showwork::fractal_dim
