#pragma once

#include <cstddef>
#include <vector>

#include "kinds/procedural/fractal_dim/lsystem.hpp"

namespace showwork::fractal_dim {

/// What each symbol does once it has been rewritten for some generations, apart from distances.
struct Phase {
  std::vector<Rational> turn;  // Its net turn in degrees; 0 if no step can ever follow that turn.
  std::vector<bool> draws;

  auto operator<=>(const Phase&) const = default;
};

/// A system has only so many phases, so in the end they repeat.
struct Phases {
  std::vector<Phase> by_generation;  // Until the first that is repeated.
  std::size_t start = 0;             // Of the cycle.
  std::size_t drawing_period = 1;    // That of `draws` alone, which divides the period.

  std::size_t period() const { return by_generation.size() - start; }
};

/// Whether each symbol is in some generation, and ever draws or moves.
PerSymbol<bool> stepping(const LSystem& system);

/// The angle must be rational. Throws Error if they take too long to repeat.
Phases find_phases(const LSystem& system);

bool draws(const Word& word, const Phase& phase);

}  // namespace showwork::fractal_dim
