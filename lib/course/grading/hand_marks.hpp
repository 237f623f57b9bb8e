#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "course/grading/dossier.hpp"
#include "course/grading/grade.hpp"

namespace showwork::grading {

/// A report in which every part is left to a person.
AssignmentReport left_to_a_person(const Variant& variant);

/// Puts a person's scores and comments in the grade's report, which has every problem. Returns the
/// total, if they have given that. Throws LocatedError at a line that matches no problem or part,
/// gives more than it is worth, or disagrees with another.
std::optional<Rational> apply_hand_marks(Grade& grade, std::span<const Override* const> overrides);

/// Gives the grade its lines of `to-mark.csv`: those that a person has typed there, one for each
/// file if there are `doubts`, and one for each part that is left to them. Its notes say the same.
void add_queries(Grade& grade, const Dossier& dossier, const FileChoice& choice,
                 const std::vector<std::string>& doubts);

/// Throws LocatedError at a line that has a score and quotes a different answer from the sheet's,
/// for example when a student has handed in a new file under the old name. Call it before any score
/// is applied.
void check_quoted_answers(const Grade& grade, const Dossier& dossier, const StudentSheet& sheet);

/// An error's message without its excerpt, as a sentence.
std::string first_line_as_sentence(std::string_view message);

}  // namespace showwork::grading
