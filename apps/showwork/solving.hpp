#pragma once

#include "commands.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::cli {

/// How much of a solution the options and the format call for.
Detail detail_of(const Request& request);

/// `solve`, and each kind's own command. `kind` is null for the first.
ExitStatus solve_files(const Request& request, const Kind* kind);

}  // namespace showwork::cli
