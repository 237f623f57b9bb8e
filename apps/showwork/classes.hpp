#pragma once

#include "commands.hpp"

// The commands for a whole class.

namespace showwork::cli {

ExitStatus hand_out_sheets(const Request& request);
ExitStatus grade_submissions(const Request& request);
ExitStatus pack_autograder(const Request& request);
ExitStatus run_autograder(const Request& request);

std::string grading_help();

}  // namespace showwork::cli
