#pragma once

#include "course/grading/file_choice.hpp"
#include "course/grading/grade.hpp"

// Each of these that checks a person's line throws LocatedError at it.

namespace showwork::grading {

/// A report in which every part is left to a person.
AssignmentReport left_to_a_person(const Variant& variant);

struct HandMarks {
  /// The line that gives the total, if one does.
  const Override* total = nullptr;
  /// The ids of the problems that have a score as a whole.
  std::set<std::string> problems;
  /// Whether any line has a score.
  bool any = false;
};

/// Puts a person's scores and comments in the grade's report, which has every problem. A line must
/// match a problem or part, give no more than that is worth, and agree with the others.
HandMarks apply_hand_marks(Grade& grade, std::span<const Override* const> overrides);

/// The total on that line. It must not have been given out of another maximum.
Rational checked_total(const Override& typed, const AssignmentReport& report);

/// A score that was given to one file must not be applied to another.
void check_files(const Dossier& dossier, const FileChoice& choice);

/// A line that has a score must quote the sheet's answer. It does not when a student has handed in
/// a new file under the old name. Call this before any score is applied.
void check_quoted_answers(Grade& grade, const Dossier& dossier, const StudentSheet& sheet);

/// For each code of `same_answer`, the line whose score serves all; null if such lines disagree.
using SharedMarks = std::map<std::string, const Override*>;

SharedMarks shared_marks_in(std::span<const Override> overrides);

/// Scores each part that is left to a person, if they have marked an equal answer. Returns a line
/// for each of those parts, whether it now has a score or not.
std::vector<MarkLine> settle_equal_answers(AssignmentReport& report, const Variant& variant,
                                           const StudentSheet& sheet, const SharedMarks& marks);

}  // namespace showwork::grading
