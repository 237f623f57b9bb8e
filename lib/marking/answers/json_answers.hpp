#pragma once

#include <vector>

#include "core/spec/node.hpp"
#include "marking/answers/submission.hpp"

namespace showwork {

/// Reads an object of answers, shaped as a solution's are. Any value may be a string in the
/// notation of a text sheet instead, and an empty string is no answer.
std::vector<Entry> read_json_answers(Node answers, const SheetForm& form);

}  // namespace showwork
