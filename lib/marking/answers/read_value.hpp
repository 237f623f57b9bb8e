#pragma once

#include <string_view>

#include "marking/answers/field.hpp"
#include "output/solution/value.hpp"

// Reading the notation of solution/notation.hpp, and the many ways that students bend it.
// These throw Misreading. The text has been through `plain_signs`.

namespace showwork {

/// A value that fits `shape`, but may lack its optional fields.
Value read_value(std::string_view text, const Shape& shape, const Lexicon& lexicon);

/// A whole answer. If it is a number or a path, it may be "none" even where that cannot be right.
Value read_answer(std::string_view text, const Field& field);

/// Whether `read_answer` succeeds.
bool can_read(std::string_view text, const Field& field);

/// Whether it is a word for no value or an empty one: "none", "no path", "∞", "-".
bool says_nothing(std::string_view text);

}  // namespace showwork
