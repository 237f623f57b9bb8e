#pragma once

#include "kinds/procedural/fractal_dim/solve.hpp"
#include "kinds/shared/lsystems/walk.hpp"
#include "output/figure/drawing.hpp"

namespace showwork::fractal_dim {

/// `vector` turned and stretched as (1, 0) is when it becomes `by`: their complex product.
template <class Scalar>
Vector2<Scalar> turned(const Vector2<Scalar>& vector, const Vector2<Scalar>& by) {
  return {vector.x * by.x - vector.y * by.y, vector.x * by.y + vector.y * by.x};
}

/// The diameters of generations 0 to `last`, in steps; 0 where nothing is drawn. The angle must be
/// rational. They are only for the working: the farthest pair of points is picked in floating
/// point, and then measured as exactly as Number can.
std::vector<Number> diameters(const LSystem& system, std::size_t last);

/// A segment to draw. It is in floating point, and decides no answer.
struct Dash {
  Spot from;
  Spot to;
  /// The side of its tick, seen by the turtle. None if the curve has only one type of segment.
  std::optional<Side> side;
};

/// In the order that they are drawn.
using Tracing = std::vector<Dash>;

/// The symbols whose ticks are on the left and on the right; empty unless exactly two symbols draw.
Word ticked_symbols(const LSystem& system);

/// The turtle starts at the origin, heading along the x-axis.
Tracing trace(const LSystem& system, const Word& word);

inline constexpr std::size_t most_segments_drawn = 1'000;

/// Generation 0 onward: as many as are worth drawing, which may be none. Some may draw nothing.
std::vector<Tracing> trace_generations(const LSystem& system);

/// The same, but always with the chord and the generator. It needs no rules.
std::vector<Tracing> trace_generations(const Motif& motif);

}  // namespace showwork::fractal_dim
