#pragma once

#include "course/assignment/assignment_report.hpp"
#include "course/grading/overrides.hpp"
#include "course/grading/standing.hpp"
#include "course/grading/terms.hpp"
#include "output/solution/page.hpp"

namespace showwork::grading {

/// An answer that two students are unlikely to share by chance.
struct Telltale {
  /// "p1 cost".
  std::string place;
  std::string text;
  /// If not, it is a wrong answer that no named mistake explains.
  bool is_prose = false;
};

/// What one student has earned, and what a person should know of it.
struct Grade {
  std::string student;
  std::string name;
  Status status = Status::missing;
  /// It has no problems if no sheet was marked, or a person has given the total.
  AssignmentReport report;
  /// What the answers earn. Rounded, as every report gives it. None if nothing has been scored.
  std::optional<Rational> earned;
  std::vector<ScoreChange> changes;
  /// After those changes.
  std::optional<Rational> total;
  Rational max_score;
  std::optional<bool> late;
  /// Whether there is a late policy, and nothing says when they handed in.
  bool untimed = false;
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
  /// The other student whose variant the sheet answers, if there is one.
  std::string variant_of;
  std::vector<Telltale> telltales;
};

/// What something is worth, rounded as a score is.
Rational reported_points(const Rational& points);

/// Rounded. None if it has earned nothing so far, and a person still has to mark some of it.
std::optional<Rational> score_so_far(const Report& report);

/// "7.5"; empty if there is no score.
std::string spell_score(const std::optional<Rational>& score);

/// "Late by 2 days: -1.5".
std::string spell_change(const ScoreChange& change);

/// The first line of `grades.csv`.
std::string grades_header(const Variant& variant);
std::string grades_line(const Grade& grade, const Variant& variant);

/// What the student is told. It names no other student's file.
Page feedback_page(const Grade& grade);

/// An object, for the list of `students`.
std::string grade_json(const Grade& grade);

}  // namespace showwork::grading
