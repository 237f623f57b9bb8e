#pragma once

#include "core/documents/transcript.hpp"
#include "course/assignment/assignment.hpp"
#include "course/grading/page_format.hpp"
#include "course/lms/roster.hpp"
#include "marking/marker/feedback.hpp"

namespace showwork::grading {

/// Reports progress. Only one thread calls it at a time.
using Progress = std::function<void(std::size_t done, std::size_t all)>;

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
  /// None if no feedback is to be written.
  std::optional<PageFormat> feedback;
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

}  // namespace showwork::grading
