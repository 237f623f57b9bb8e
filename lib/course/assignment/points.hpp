#pragma once

#include "course/assignment/variant.hpp"

namespace showwork {

/// Scales the outline's problems to add up to `total`. Parts that have points of their own keep
/// them, and the others share the rest. Extra credit within it is on top of the total.
void share_points(Node total, const Outline& outline, std::span<AssignedProblem> problems);

/// Whether a paper may show it. A share such as 10/13 of a point it may not.
bool is_round(const Rational& points);

/// "(5 points)", "(5 points, extra credit)". Points that were not chosen are left out unless they
/// are round.
Text worth_of(const Rational& points, bool is_chosen, bool extra_credit);

}  // namespace showwork
