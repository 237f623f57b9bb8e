#pragma once

#include <optional>
#include <span>

#include "course/grading/grade.hpp"

namespace showwork::grading {

/// A report in which every part is left to a person.
AssignmentReport left_to_a_person(const Variant& variant);

/// Puts a person's scores and comments in the grade's report, which has every problem. Returns the
/// total, if they have given that. Throws LocatedError at a line that matches no problem or part,
/// gives more than it is worth, or disagrees with another.
std::optional<Rational> apply_hand_marks(Grade& grade, std::span<const Override* const> overrides);

}  // namespace showwork::grading
