#pragma once

#include "core/base/prelude.hpp"

// Whether a student's score is final. It is only if we are sure whose work it is, and that we have
// seen all of it, or if a person has settled it.

namespace showwork::grading {

enum class Status { graded, review, unreadable, missing, excused };

inline constexpr std::array statuses{Status::graded, Status::review, Status::unreadable,
                                     Status::missing, Status::excused};

std::string_view keyword_of(Status status);

/// All that bears on it. Each string is a sentence, or else is empty.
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

}  // namespace showwork::grading
