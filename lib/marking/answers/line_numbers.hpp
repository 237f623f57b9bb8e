#pragma once

#include <string_view>

#include "marking/answers/scan.hpp"

// The numbers and bullets that students put before the lines of an answer.

namespace showwork {

/// The bullet or number at the start of a line: `- `, `3. `, `Stage 3:`. It may be empty.
std::string_view list_marker(std::string_view line);

/// Throws Misreading if the numbers in these markers all differ but do not rise, as either they or
/// the lines' places could then be meant. Numbers that repeat are several lists, or mere bullets.
void require_in_order(const Pieces& markers);

/// A line without the `3:` that numbers it, if it has one.
std::string_view without_line_number(std::string_view line);

/// The same for the items of a list. Throws Misreading if the numbers fall.
Pieces without_line_numbers(Pieces lines);

}  // namespace showwork
