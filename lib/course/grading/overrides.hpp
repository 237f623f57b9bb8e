#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "core/number/rational.hpp"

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
  /// The cells in any columns that a person has added.
  std::vector<std::string> others;

  std::vector<std::string> cells() const;
};

inline constexpr auto mark_line_titles = std::to_array<std::string_view>(
    {"student", "problem", "part", "score", "comment", "file", "out_of", "reason", "answer"});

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

/// A line in which a person has typed something.
struct Override {
  MarkLine line;
  Place place;
  std::optional<Rational> score;
  Ruling ruling = Ruling::none;
  /// Whether it was typed in the results' own `to-mark.csv`, which must therefore keep it.
  bool in_place = false;
};

struct Overrides {
  std::vector<Override> lines;
  /// The titles of the columns that a person has added.
  std::vector<std::string> other_titles;
};

/// Reads the file as it was written, or as a spreadsheet saves it. Throws Error.
Overrides read_overrides(Source source, bool in_place);

/// Fails at `typed`, for disagreeing with `earlier` about `subject`.
[[noreturn]] void refuse_second(const Override& typed, const Override& earlier,
                                std::string_view subject);

}  // namespace showwork::grading
