#pragma once

#include "kinds/procedural/fractal_dim/lsystem.hpp"

namespace showwork::fractal_dim {

/// The symbols that hint at a slip of the pen, which would change the answer unseen.
struct Slips {
  Word unused_rules;   // They have a rule, but are in no generation.
  Word unused_steps;   // Said to draw or move, but in no generation, while others do nothing.
  Word foreign_signs;  // They do nothing here, but are commands to other turtles.
};

Slips find_slips(const LSystem& system);

/// The symbols that are in some generation and have this action.
Word symbols_that(const LSystem& system, Action action);

}  // namespace showwork::fractal_dim
