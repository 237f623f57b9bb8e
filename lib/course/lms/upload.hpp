#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "course/lms/roster.hpp"

namespace showwork {

/// The file that gives an assignment's scores to the LMS that a roster came from.
class Upload {
 public:
  /// The scores go in the roster's `column`. If that is empty, Moodle's go under "Grade", and
  /// Canvas's under the assignment's `title`. Throws Error if there is no such column.
  Upload(const Roster& roster, std::string_view column, std::string_view title,
         const std::string& max_score);

  /// "canvas-upload.csv".
  std::string file_name() const;
  /// The lines above the students'.
  const std::string& head() const { return head_; }
  std::string line(const Enrolled& student, const std::string& score) const;
  /// What a person should know before they upload it.
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  void lay_out_canvas(const Roster& roster, std::string_view column, std::string_view title,
                      const std::string& max_score);
  void lay_out_moodle(const Roster& roster, std::string_view column, const std::string& max_score);
  void compare_maxima(std::string_view theirs, const std::string& ours);

  Lms lms_;
  /// The roster's columns that a line has, and the one among them that the score goes in.
  std::vector<std::size_t> columns_;
  std::size_t score_place_ = 0;
  std::string head_;
  std::vector<std::string> warnings_;
};

}  // namespace showwork
