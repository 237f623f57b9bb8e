#pragma once

#include "kinds/shared/lsystems/lsystem.hpp"
#include "output/solution/steps.hpp"

// An L-system in a question or its working.

namespace showwork::lsystems {

/// "`F`, `G` and `X`": all of them, because a question must say what each symbol does.
Text names_of(const LSystem& system, const Word& symbols);

/// A line for each outcome of the letter's rule.
void state_rule(const LSystem& system, const Letter& letter, Steps& steps);

/// The axiom, the rules, and what the symbols mean to the turtle.
void state_rules(const LSystem& system, Steps& steps);

}  // namespace showwork::lsystems
