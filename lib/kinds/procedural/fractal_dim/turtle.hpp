#pragma once

#include <utility>
#include <vector>

#include "core/number/point.hpp"
#include "kinds/procedural/fractal_dim/lsystem.hpp"

namespace showwork::fractal_dim {

/// Leads a turtle through `word` and returns its last pose. The brackets are obeyed here; every
/// other symbol goes to `advance(pose, symbol)`, which may take it as one step or as a whole
/// generation of its own.
template <class Pose, class Advance>
Pose walk(const LSystem& system, const Word& word, Pose pose, Advance advance) {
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

}  // namespace showwork::fractal_dim
