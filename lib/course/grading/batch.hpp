#pragma once

#include "course/assignment/papers.hpp"
#include "course/grading/submissions.hpp"

// What is done for a whole class: grading it, and handing out its sheets.

namespace showwork::grading {

/// Reports progress. Only one thread calls it at a time.
using Progress = Callback<void(std::size_t done, std::size_t all)>;

struct Batch {
  /// Files, folders, zip archives and JSON Lines.
  std::vector<std::string> submissions;
  /// The folder for the results.
  std::string out;
  std::optional<Roster> roster;
  /// The roster's column for the scores, if not the usual one.
  std::string score_column;
  /// Whether the upload may replace a score that showwork did not write.
  bool replace_scores = false;
  std::vector<std::string> overrides;
  /// Other files that the run reads. They are not submissions, even if they are in the same folder.
  std::vector<std::string> inputs;
  Decoders decoders;
  /// For whether somebody may still hand in.
  LocalTime now;
  /// Makes a student's file, which has `extension`, if feedback is wanted. Any thread may call it.
  Callback<std::string(const Page&)> feedback;
  std::string extension;
  Disclosure disclosure = Disclosure::full;
  /// Whether to write `reports.json`.
  bool json = false;
  std::size_t jobs = 1;
  Progress progress;
};

struct BatchOutcome {
  std::vector<std::string> warnings;
  /// The totals that were final in the last run, and have changed: "ann: 8 to 10".
  std::vector<std::string> changes;
  /// It counts each status.
  std::string closing_line;
};

/// Grades a class, and replaces the results in `batch.out`. If it throws Error, the old results are
/// unchanged.
BatchOutcome grade_class(const Assignment& assignment, const Batch& batch);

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
  Callback<std::vector<PrintedPaper>(std::span<const Page>)> print;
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
