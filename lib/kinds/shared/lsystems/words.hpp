#pragma once

#include "kinds/shared/lsystems/lsystem.hpp"
#include "output/solution/steps.hpp"

// An L-system in a question or its working.

namespace showwork::lsystems {

/// "`F`, `G` and `X`".
Text names_of(const LSystem& system, const Word& symbols);

/// The axiom, the rules, and what the symbols mean to the turtle.
void state_rules(const LSystem& system, Steps& steps);

}  // namespace showwork::lsystems
