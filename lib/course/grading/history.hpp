#pragma once

#include <unordered_map>

#include "course/grading/overrides.hpp"
#include "course/grading/results_folder.hpp"

namespace showwork::grading {

/// What the earlier runs into a folder have done, and what this one leaves for the next.
class History {
 public:
  explicit History(const ResultsFolder& folder);

  /// The total that was final for this student in the last run; null if there was none.
  const std::string* last_total(const std::string& student) const;

  /// Whether any run has written this score or comment into an upload for the student.
  bool has_uploaded(std::string_view student, std::string_view text) const;
  void note_upload(std::string_view student, std::string_view text);

  /// Records which of the lines came from which file of `--overrides`, whose `paths` these are.
  /// Throws Error if the last run had a file that is not given now, unless its lines are.
  void take_marks(std::span<const Override> lines, const std::vector<std::string>& paths);

  /// Drafts the history, and replaces the old results.
  void commit(ResultsFolder& folder) const;

 private:
  void read_last_totals(const ResultsFolder& folder);

  std::string grades_path_;
  std::unordered_map<std::string, std::string> last_totals_;
  std::set<std::string> uploaded_;
  /// By the file's path, a digest of what each of its lines is about.
  std::map<std::string, std::set<std::string>> marks_;
};

}  // namespace showwork::grading
