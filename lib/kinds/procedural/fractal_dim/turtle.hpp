#pragma once

#include <utility>

#include "core/base/work.hpp"
#include "kinds/procedural/fractal_dim/solve.hpp"
#include "output/figure/drawing.hpp"

namespace showwork::fractal_dim {

/// Leads a turtle through `word` and returns its last pose. This function handles the brackets.
/// Every other symbol goes to `advance(pose, symbol)`, which may treat it as one step, or as all
/// that the symbol later becomes.
template <class Pose, class Advance>
Pose walk(const LSystem& system, const Word& word, Pose pose, Advance advance) {
  spend(4 * word.size());
  std::vector<Pose> saved;
  for (const Symbol symbol : word) {
    const Action action = system.alphabet[symbol].action;
    if (action == Action::save) {
      saved.push_back(pose);
    } else if (action == Action::restore) {
      pose = std::move(saved.back());
      saved.pop_back();
    } else {
      advance(pose, symbol);
    }
  }
  return pose;
}

/// The degrees that an action turns to the left.
inline Number turn_of(Action action, const Number& angle) {
  switch (action) {
    case Action::left: return angle;
    case Action::right: return -angle;
    case Action::about: return 180;
    default: return 0;
  }
}

/// The same heading, from 0° up to 360°.
inline Rational within_circle(const Rational& degrees) {
  return degrees - 360 * floor(degrees / 360);
}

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
