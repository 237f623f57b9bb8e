#pragma once

#include <string>
#include <string_view>

#include "kinds/procedural/fractal_dim/lsystem.hpp"
#include "output/solution/value.hpp"

// A student's rules, as an L-system.

namespace showwork::fractal_dim {

/// `FL` for `F_L` or `F_{L}`, and otherwise as `packed` has it.
std::string without_subscripts(std::string_view typed);

/// In plain spelling, and without an axiom that was written among them.
Value tidy_rules(const Value& rules);

/// The system of tidied rules, with no axiom or angle yet. `key` has the names that they may use
/// without a rule. Throws Error if they make no system.
LSystem own_system(const Record& rules, const LSystem& key);

}  // namespace showwork::fractal_dim
