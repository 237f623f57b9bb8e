#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/assignment/assignment_report.hpp"
#include "course/grading/overrides.hpp"
#include "output/solution/page.hpp"

namespace showwork::grading {

enum class Status { graded, review, unreadable, missing };

inline constexpr std::array statuses{Status::graded, Status::review, Status::unreadable,
                                     Status::missing};

std::string_view keyword_of(Status status);

/// What one student has earned, and what a person should know of it.
struct Grade {
  std::string student;
  std::string name;
  Status status = Status::missing;
  /// It has no problems if no sheet was marked, or a person has given the total.
  AssignmentReport report;
  /// Rounded, as every report gives it. None if nothing has been scored.
  std::optional<Rational> total;
  Rational max_score;
  std::optional<bool> late;
  /// The one that was marked, or all that might be.
  std::vector<std::string> files;
  /// Why the file cannot be read; empty if it can.
  std::string fault;
  /// Sentences that say why it needs review, and which files were not marked.
  std::vector<std::string> notes;
  /// What a person has written about it as a whole.
  std::vector<std::string> comments;
  /// Its lines of `to-mark.csv`.
  std::vector<MarkLine> to_mark;
};

/// What something is worth, rounded as a score is.
Rational reported_points(const Rational& points);

/// Rounded. None if it has earned nothing so far, and a person still has to mark some of it.
std::optional<Rational> score_so_far(const Report& report);

/// "7.5"; empty if there is no score.
std::string spell_score(const std::optional<Rational>& score);

/// The first line of `grades.csv`.
std::string grades_header(const Variant& variant);
std::string grades_line(const Grade& grade, const Variant& variant);

/// What the student is told. It names no other student's file.
Page feedback_page(const Grade& grade);

/// An object, for the list of `students`.
std::string grade_json(const Grade& grade);

}  // namespace showwork::grading
