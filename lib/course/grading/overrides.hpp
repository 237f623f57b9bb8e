#pragma once

#include "course/lms/lms.hpp"

namespace showwork::grading {

/// A line of `to-mark.csv`. With no part it is about a whole problem, and with no problem, about a
/// whole file.
struct MarkLine {
  std::string student;
  std::string problem;
  std::string part;
  std::string score;
  std::string comment;
  std::string file;
  std::string out_of;
  std::string reason;
  std::string answer;
  std::string model_answer;
  /// A code that the lines with equal answers share. A score on one of them serves all.
  std::string same_answer;
  std::string section;
  std::string student_note;
  /// The cells in any columns that a person has added.
  std::vector<std::string> others;
};

/// What a person may type in place of a score, on a line about a whole file.
enum class Ruling {
  none,
  /// The file belongs to this student, and is the one to mark.
  use,
  /// The same, whatever its fingerprint.
  force,
  /// It is nobody's work.
  skip,
};

/// What a person may type in place of a score, on a line about a student.
struct Adjustment {
  enum class Sort { bonus, deduction, excuse, extension, lateness };

  Sort sort;
  Rational points;
  /// The end of an extension. If that is not given, `duration` is its length.
  std::optional<LocalTime> until;
  Minutes duration{0};
};

/// A line in which a person has typed something.
struct Override {
  MarkLine line;
  Place place;
  std::optional<Rational> score;
  Ruling ruling = Ruling::none;
  std::optional<Adjustment> adjustment;
  /// Whether it was typed in the results' own `to-mark.csv`, which must therefore keep it.
  bool in_place = false;
};

struct Overrides {
  std::vector<Override> lines;
  /// The titles of the columns that a person has added.
  std::vector<std::string> other_titles;
};

/// Whether a column of a MarkLine has this title, as `title_key` spells it.
bool is_mark_title(std::string_view key);

/// Reads the file as it was written, or as a spreadsheet saves it. Throws Error.
Overrides read_overrides(Source source, bool in_place);

/// The whole of `to-mark.csv`. The lines about whole submissions come first, and then those about
/// each part, with equal answers together.
std::string to_mark_text(std::vector<MarkLine> lines, const std::vector<std::string>& other_titles);

/// Fails at `typed`, for disagreeing with `earlier` about `subject`.
[[noreturn]] void refuse_second(const Override& typed, const Override& earlier,
                                std::string_view subject);

}  // namespace showwork::grading
