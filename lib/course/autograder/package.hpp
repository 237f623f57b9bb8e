#pragma once

#include "course/autograder/autograder.hpp"

namespace showwork::gradescope {

/// The bytes of the running program. Throws Error unless it can run on Gradescope as it is.
std::string own_program();

/// The bytes of an autograder's zip archive: `program`, the assignment that was read from `source`,
/// and every file that it names. Of the roster, it keeps only the IDs. Throws Error.
std::string package(std::string program, const Source& source, const Assignment& assignment,
                    const std::optional<Roster>& roster, const Showing& showing);

}  // namespace showwork::gradescope
