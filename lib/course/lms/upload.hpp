#pragma once

#include "course/lms/lms.hpp"

namespace showwork {

/// The file that gives an assignment's scores to the LMS that a roster came from.
class Upload {
 public:
  /// The roster must be an LMS's, and must outlive this. Throws Error if it lacks the column.
  Upload(const Roster& roster, const UploadTarget& target);

  const UploadForm& form() const { return form_; }
  /// "canvas-upload.csv", for "upload.csv".
  std::string file_name(std::string_view ending) const;

  /// The lines above the students'.
  std::string head(bool with_comments = false) const;
  std::string line(const Enrolled& student, const std::string& score) const;
  std::string line(const Enrolled& student, const std::string& score,
                   const std::string& comment) const;

  /// What the LMS has for them now, with a number as we would spell it; empty if it has no score.
  std::string present_score(const Enrolled& student) const;

 private:
  std::vector<std::string> cells_of(const Enrolled& student, const std::string& score) const;

  const Roster* roster_;
  UploadForm form_;
};

// What follows is for each LMS to make its UploadForm with.

/// The column that the target names, or else that has its title; `no_column` if none has the title.
/// `bare` gives a title without what the LMS adds to it. Throws Error if no column has the name, or
/// several do.
std::size_t find_score_column(const CsvRow& header, const UploadTarget& target,
                              std::string_view (*bare)(std::string_view title));

/// A form with those of these columns that the roster has, and then the score's, which is added
/// under `new_title` if it is `no_column`.
UploadForm form_with(const Roster& roster, std::span<const std::string_view> titles,
                     std::size_t score, std::string_view new_title);

}  // namespace showwork
