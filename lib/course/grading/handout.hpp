#pragma once

#include "course/assignment/key.hpp"
#include "course/grading/batch.hpp"

namespace showwork::grading {

/// The file of a paper.
struct PrintedPaper {
  std::string content;
  /// What it needs beside it, by name.
  std::map<std::string, std::string> images;
};

struct Handout {
  /// The folder to write into.
  std::string out;
  /// With its dot.
  std::string extension;
  /// Prints several papers at once, which saves starting TeX for each. Any thread may call it. If
  /// it is empty, the papers are text.
  std::function<std::vector<PrintedPaper>(std::span<const Page>)> print;
  /// Whether the questions are HTML forms, so that only the keys are printed.
  bool as_forms = false;
  RenderOptions text;
  /// None if no keys are wanted.
  std::optional<KeyOptions> keys;
  /// Whether all the questions go into one PDF too, each paper on a new leaf.
  bool for_printer = false;
  std::size_t jobs = 1;
  /// It may throw, to stop the run. Nothing is left behind then.
  Progress progress;
};

/// Writes each student's questions and answer sheet into `sheets/`, their key into `keys/`, and
/// `students.csv`, which lists each student's files. The variants use the same IDs as grading with
/// this roster does. With no roster, it writes each version of the assignment, with no name on it.
/// Returns the warnings for the author.
std::vector<std::string> hand_out(const Assignment& assignment, const std::optional<Roster>& roster,
                                  const Handout& handout);

}  // namespace showwork::grading
