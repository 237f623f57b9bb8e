#pragma once

#include <string_view>
#include <vector>

#include "marking/answers/submission.hpp"

namespace showwork {

/// Finds each answer on a text sheet and reads it. If the sheet has a section headed "Answers" and
/// underlined, as a solution does, nothing before that is read.
std::vector<Entry> read_text_answers(std::string_view sheet, const SheetForm& form);

}  // namespace showwork
