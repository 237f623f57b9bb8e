#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/assignment/assignment_report.hpp"
#include "course/grading/overrides.hpp"
#include "course/grading/sheet_marker.hpp"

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
  /// One for each problem of the sheet that was marked.
  std::vector<Quotes> quotes;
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

/// Empty if that part of the result's problem at that position has no quote.
std::string_view quote_of(const Grade& grade, std::size_t problem, const std::string& part);

/// What something is worth, rounded as a score is.
Rational reported_points(const Rational& points);

/// Rounded. None if it has earned nothing so far, and a person still has to mark some of it.
std::optional<Rational> score_so_far(const Report& report);

/// "7.5"; empty if there is no score.
std::string spell_score(const std::optional<Rational>& score);

}  // namespace showwork::grading
