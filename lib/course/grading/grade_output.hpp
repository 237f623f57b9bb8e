#pragma once

#include <string>

#include "course/grading/grade.hpp"
#include "output/solution/page.hpp"

// One student's grade, as each of the results gives it.

namespace showwork::grading {

/// The first line of `grades.csv`.
std::string grades_header(const Variant& variant);
std::string grades_line(const Grade& grade, const Variant& variant);

/// What the student is told. It names no other student's file.
Page feedback_page(const Grade& grade);

/// An object, for the list of `students`.
std::string grade_json(const Grade& grade);

}  // namespace showwork::grading
