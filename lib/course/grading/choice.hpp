#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "course/grading/dossier.hpp"

namespace showwork::grading {

/// Which of a student's files is their answer.
struct Choice {
  /// One, unless it is not certain which; none if they handed in nothing.
  std::vector<const Submission*> files;
  /// That one's content, or else why it cannot be read.
  std::optional<HandedIn> sheet;
  std::string fault;
  /// Those that it replaces, or that a person has passed over.
  std::vector<const Submission*> replaced;
  /// Those that came with it and are no sheets, such as a scan of the working.
  std::vector<const Submission*> attached;
};

Choice choose(const Dossier& dossier, std::span<const ProblemId> ids);

}  // namespace showwork::grading
