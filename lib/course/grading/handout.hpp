#pragma once

#include <cstddef>
#include <string>

#include "course/grading/batch.hpp"

namespace showwork::grading {

struct Handout {
  /// The folder to write into.
  std::string out;
  /// The format of the questions.
  PageFormat format;
  std::size_t jobs = 1;
  Progress progress;
};

/// Writes each student's questions and answer sheet into `sheets/`, and `students.csv`, which lists
/// each student's files. The variants use the same IDs as grading with this roster does.
void hand_out(const Assignment& assignment, const Roster& roster, const Handout& handout);

}  // namespace showwork::grading
