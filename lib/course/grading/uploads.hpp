#pragma once

#include "core/archive/zip_writer.hpp"
#include "course/grading/grade.hpp"
#include "course/grading/history.hpp"
#include "course/lms/upload.hpp"

namespace showwork::grading {

/// Drafts the files for an LMS to import. They never replace what a person has put there, unless
/// `replace_scores` says so.
class Uploads {
 public:
  /// The arguments must outlive this. Throws Error if the roster lacks the column.
  Uploads(const Roster& roster, const UploadTarget& target, bool replace_scores,
          ResultsFolder& folder, History& history);

  bool takes_feedback_files() const { return static_cast<bool>(upload_.form().feedback_folder); }

  /// `student` is null if they are not on the roster. `feedback` has no name if there is none.
  void add(const Grade& grade, const Enrolled* student, ZippedFile feedback);

  /// Returns what a person should know before they upload.
  std::vector<std::string> finish();

 private:
  /// Why the score stays out of the upload, to follow "because"; or nothing.
  std::string obstacle_to(const Grade& grade, const Enrolled& student,
                          const std::string& score) const;
  void add_comment(const Grade& grade, const Enrolled& student, const std::string& score);

  Upload upload_;
  std::string_view lms_;
  bool replace_scores_;
  ResultsFolder& folder_;
  History& history_;
  std::string comments_;
  std::vector<ZippedFile> feedback_;
  /// The students who are left out, by the reason.
  std::map<std::string, std::vector<std::string>> left_out_;
};

}  // namespace showwork::grading
