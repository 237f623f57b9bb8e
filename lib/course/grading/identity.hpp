#pragma once

#include <span>
#include <string>
#include <vector>

#include "course/grading/directory.hpp"
#include "course/grading/submitted_file.hpp"

namespace showwork::grading {

/// The student that a submission belongs to.
struct Claim {
  /// The ID in their row of the results.
  std::string student;
  const Enrolled* enrolled = nullptr;
  /// A sentence that says why it may belong to another student; empty if there is no doubt.
  std::string doubt;
};

/// One for each submission, from what the LMS, the sheet's signature and the file's name say.
/// `directory` is null if there is no roster.
std::vector<Claim> identify(std::span<const SubmittedFile> submissions,
                            std::span<const std::string> signatures, const Directory* directory);

}  // namespace showwork::grading
