#pragma once

#include "kinds/procedural/fractal_dim/lsystem.hpp"
#include "solution/value.hpp"

namespace showwork::fractal_dim {

/// What each symbol that has a rule becomes, by its name.
inline Record rules_of(const LSystem& system) {
  Record rules;
  for (const Letter& letter : system.alphabet) {
    if (letter.has_rule) rules.push_back({letter.name, spell(system, letter.successor)});
  }
  return rules;
}

}  // namespace showwork::fractal_dim
