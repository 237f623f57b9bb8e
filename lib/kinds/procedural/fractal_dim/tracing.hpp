#pragma once

#include <optional>
#include <vector>

#include "kinds/procedural/fractal_dim/generator.hpp"
#include "output/figure/drawing.hpp"

// Generations as segments to draw. They are in floating point, and decide no answer.

namespace showwork::fractal_dim {

struct Dash {
  Spot from;
  Spot to;
  /// Of its tick, as it is walked. None if the curve has only one sort of segment.
  std::optional<Side> side;
};

/// In the order that they are drawn.
using Tracing = std::vector<Dash>;

/// The symbols whose ticks are on the left and on the right; empty unless just two symbols draw.
Word ticked_symbols(const LSystem& system);

/// The turtle starts at the origin, heading along the x-axis.
Tracing trace(const LSystem& system, const Word& word);

/// Generation 0 onward: as many as are worth drawing, which may be none. Some may draw nothing.
std::vector<Tracing> trace_generations(const LSystem& system);

/// The same, but always with the chord and the generator. It needs no rules.
std::vector<Tracing> trace_generations(const Generator& generator);

}  // namespace showwork::fractal_dim
