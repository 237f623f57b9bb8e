#pragma once

#include "course/assignment/variant.hpp"

namespace showwork {

/// Where a student writes: an empty table, blank lines, and a line for each short answer. It is
/// empty if the author wants no room.
Steps room_to_answer(const AssignedProblem& assigned, const Question& question);

}  // namespace showwork
