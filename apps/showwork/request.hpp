#pragma once

#include "core/base/encoding.hpp"

namespace showwork::cli {

/// What the command line asks of a command.
struct Request {
  std::vector<std::string> operands;
  std::optional<std::string> output;
  std::string format;
  Encoding encoding;
  std::string color = "auto";
  /// Each a `KEY=VALUE`: for a problem, or for a generator.
  std::vector<std::string> overrides;
  std::optional<std::string> student;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> version;
  std::size_t count = 10;
  bool answers_only = false;
  std::string working = "brief";
  bool no_rubric = false;
  bool with_answers = false;
  bool hint = false;
  bool read_only = false;
  bool ascii = false;
  bool fragment = false;
  /// Whether `output` must not be replaced if a line of it would be lost.
  bool keeps_lines = false;

  // For a whole class.
  std::optional<std::string> roster;
  std::string id_column;
  std::string score_column;
  /// The files of `--overrides`.
  std::vector<std::string> hand_marks;
  std::optional<std::size_t> jobs;
  bool replace_scores = false;
  bool no_keys = false;
  bool for_printer = false;
  bool no_feedback = false;
  bool show_key = false;
  std::string visibility = "after_due_date";
};

}  // namespace showwork::cli
