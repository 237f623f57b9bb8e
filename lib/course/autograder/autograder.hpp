#pragma once

#include "course/grading/grader.hpp"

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

/// The bytes of the running program. Throws Error unless it can run on Gradescope as it is.
std::string own_program();

/// The bytes of an autograder's zip archive: `program`, the assignment that was read from `source`,
/// and every file that it names. Of the roster, it keeps only the IDs. Throws Error.
std::string package(std::string program, const Source& source, const Assignment& assignment,
                    const std::optional<Roster>& roster, const Showing& showing);

}  // namespace showwork::gradescope
