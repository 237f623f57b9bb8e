#pragma once

#include "commands.hpp"

namespace showwork::cli {

/// Poses problems and reads their answers from standard input, until that ends or the student
/// quits.
ExitStatus practise(const Request& request);

}  // namespace showwork::cli
