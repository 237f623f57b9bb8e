#pragma once

#include <span>
#include <string>
#include <vector>

#include "course/grading/directory.hpp"
#include "course/grading/submission.hpp"

namespace showwork::grading {

/// Whose a submission is.
struct Claim {
  /// What their row is called.
  std::string student;
  const Enrolled* enrolled = nullptr;
  /// A sentence on why it may be another's; empty if it is not in doubt.
  std::string doubt;
};

/// One for each submission, from what the LMS, the sheet's signature and the file's name say.
/// `directory` is null if there is no roster.
std::vector<Claim> identify(std::span<const Submission> submissions,
                            std::span<const std::string> signatures, const Directory* directory);

}  // namespace showwork::grading
