#pragma once

#include <optional>

#include "kinds/procedural/fractal_dim/lsystem.hpp"

namespace showwork::fractal_dim {

/// The symbols that hint at a slip of the pen, which would change the answer unseen.
struct Slips {
  Word unused_rules;   // They have a rule, but are in no generation.
  Word unused_steps;   // Said to draw or move, but in no generation, while others do nothing.
  Word foreign_signs;  // They do nothing here, but are commands to other turtles.
  Word idle;           // They multiply, but neither they nor what they become does anything.
  Word fixed_moves;    // They move and have no rule, so their gaps do not grow with the figure.
  Word partial_names;  // They have no rule, but a longer name that begins with them has.
  /// The degrees meant, if the angle looks like a usual one in radians.
  std::optional<int> angle_in_degrees;
};

Slips find_slips(const LSystem& system);

/// The symbols that are in some generation and have this action.
Word symbols_that(const LSystem& system, Action action);

}  // namespace showwork::fractal_dim
