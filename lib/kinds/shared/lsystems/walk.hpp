#pragma once

#include "kinds/shared/lsystems/lsystem.hpp"

namespace showwork::lsystems {

/// Leads a turtle through `word` and returns its last pose. This function handles the brackets.
/// Every other symbol goes to `advance(pose, symbol)`, which may treat it as one step, or as all
/// that the symbol later becomes. `watch(pose)` is called after every symbol.
template <class Pose, class Advance, class Watch = std::identity>
Pose walk(const LSystem& system, const Word& word, Pose pose, Advance advance, Watch watch = {}) {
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
    static_cast<void>(watch(pose));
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

}  // namespace showwork::lsystems
