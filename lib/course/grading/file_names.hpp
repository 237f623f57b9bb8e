#pragma once

#include "core/base/prelude.hpp"

namespace showwork::grading {

// What `grade` writes.
inline constexpr const char* grades_file = "grades.csv";
inline constexpr const char* to_mark_file = "to-mark.csv";
inline constexpr const char* summary_file = "summary.txt";
inline constexpr const char* reports_file = "reports.json";
inline constexpr const char* feedback_folder = "feedback";

// What `handout` writes.
inline constexpr const char* students_file = "students.csv";
inline constexpr const char* sheets_folder = "sheets";
inline constexpr const char* keys_folder = "keys";
inline constexpr const char* printer_file = "print.pdf";

/// What a student's own file is called, before its extension. It stays within a folder, is the same
/// in every run, and differs from every other student's, even where file names ignore case or
/// accents.
std::string file_stem_for(std::string_view student);

}  // namespace showwork::grading
