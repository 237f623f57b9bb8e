#pragma once

#include "course/assignment/assignment.hpp"
#include "course/lms/roster.hpp"
#include "marking/marker/feedback.hpp"

namespace showwork::gradescope {

/// What students are shown, and when.
struct Showing {
  Disclosure disclosure = Disclosure::hint;
  /// As Gradescope spells it: `visible`, `after_due_date`, `after_published` or `hidden`.
  /// Until then, they see only how their sheet was read.
  std::string visibility = "after_due_date";
};

/// The text of `results.json`, for the submission in Gradescope's folder `root`. With a roster, the
/// student's variant is that of their ID in it. Throws Error only for an error in the assignment.
std::string autograde(const Assignment& assignment, const std::string& root,
                      const std::optional<Roster>& roster, const Showing& showing);

/// The text of `results.json` for a run that could not mark anything.
std::string unscored_results(std::string_view why);

}  // namespace showwork::gradescope
