#pragma once

#include "course/grading/submissions.hpp"

namespace showwork::grading {

/// A score is final, or `graded`, only if we are sure whose work it is and that we have seen all of
/// it, or if a person has settled it.
enum class Status { graded, review, unreadable, missing, excused };

inline constexpr auto status_keywords =
    std::to_array<std::string_view>({"graded", "review", "unreadable", "missing", "excused"});

inline std::string_view keyword_of(Status status) {
  return status_keywords.at(static_cast<std::size_t>(status));
}

/// All that bears on the status. Each string is a sentence, or else is empty.
struct Evidence {
  // Whose work it is.
  std::vector<std::string> doubts_of_owner;
  /// How many files could be the answer sheet.
  std::size_t candidates = 0;
  /// Why the sheet may answer other questions than theirs.
  std::string doubt_of_variant;

  // Whether we have seen all of it.
  /// Why the file cannot be read.
  std::string fault;
  /// Why the LMS may not count it as handed in.
  std::string hold;
  /// What did not become text: "a picture".
  std::vector<std::string> unread;
  bool from_pdf = false;
  bool has_no_answers = false;
  bool lacks_some_answers = false;
  bool cut_off = false;
  bool has_unread_files = false;
  /// The name of a replaced file that has an answer which this one lacks.
  std::string other_half;

  // Whether all of it has a score.
  bool has_pending_parts = false;
  bool partly_scored_by_hand = false;
  /// Why its penalty for lateness is not known.
  std::string doubt_of_time;

  // What a person has decided.
  /// That this file is the work, as it was read.
  bool file_accepted = false;
  /// The total, or every problem.
  bool scored_by_hand = false;
  bool excused = false;
};

struct Standing {
  Status status = Status::missing;
  /// Sentences that say why a person must look at the submission as a whole.
  std::vector<std::string> doubts;
};

Standing standing_of(const Evidence& evidence);

struct ScoreChange {
  /// "Late by 2 days".
  std::string reason;
  /// Below 0 if it takes points away.
  Rational points;
};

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

/// Rounded. None if it has earned nothing so far, and a person still has to mark some of it.
std::optional<Rational> score_so_far(const Report& report);

/// "7.5"; empty if there is no score.
std::string spell_score(const std::optional<Rational>& score);

/// What something is worth, rounded as a score is.
inline Rational reported_points(const Rational& points) { return reported_score(points, points); }
inline std::string spell_points(const Rational& points) {
  return spell_score(reported_points(points));
}

/// "Late by 2 days: -1.5".
std::string spell_change(const ScoreChange& change);

/// At most `longest` bytes of the text, and then `ending` if it has more.
std::string cut_short(std::string_view text, std::size_t longest, std::string_view ending = "...");

/// The first line of `grades.csv`.
std::string grades_header(const Variant& variant);
std::string grades_line(const Grade& grade, const Variant& variant);

/// What the student is told. It names no other student's file.
Page feedback_page(const Grade& grade);

/// An object, for the list of `students`.
std::string grade_json(const Grade& grade);

}  // namespace showwork::grading
