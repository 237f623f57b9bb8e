#pragma once

#include "kinds/procedural/fractal_dim/lsystem.hpp"
#include "marking/judges/judgement.hpp"

// A student's generations.

namespace showwork::fractal_dim {

/// One string for each generation, without spaces, subscripts or a label such as `G1 =`.
Value tidy_strings(const LSystem& system, const Value& strings);

/// The generations after 0 weigh the same. One earns its share if it is right, and the
/// follow-through share of that if it is the rewriting of a near miss before it.
Judgement judge_strings(const LSystem& system, const List& given, const List& right,
                        const Rational& follow_through);

}  // namespace showwork::fractal_dim
