#pragma once

#include <string_view>

#include "sheet/field.hpp"
#include "sheet/scan.hpp"
#include "solution/value.hpp"

// The part of read_value for shapes whose items go by position.

namespace showwork {

/// How many items a tuple has, or has at least.
std::size_t items_needed(const Shape& tuple);

List read_tuple(std::string_view text, const Shape& shape, const Lexicon& lexicon);

List read_list(std::string_view text, const Shape& shape, const Lexicon& lexicon);

/// A line without the `3:` that numbers it, if it has one.
std::string_view without_line_number(std::string_view line);

/// The same for the items of a list. Throws Misreading if the numbers fall, as either they or the
/// lines' places could then be meant.
Pieces without_line_numbers(Pieces lines);

}  // namespace showwork
