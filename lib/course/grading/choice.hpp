#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "course/grading/dossier.hpp"

namespace showwork::grading {

/// Which of a student's files is their answer.
struct FileChoice {
  /// One, unless it is not certain which; none if they handed in nothing.
  std::vector<const SubmittedFile*> files;
  /// The content of that file, or else why it cannot be read.
  std::optional<StudentSheet> sheet;
  std::string fault;
  /// The files that it replaces, or that a person did not choose.
  std::vector<const SubmittedFile*> replaced;
  /// The files that came with it and are not sheets, such as a scan of the working.
  std::vector<const SubmittedFile*> attached;
};

FileChoice choose(const Dossier& dossier, std::span<const ProblemId> ids);

}  // namespace showwork::grading
