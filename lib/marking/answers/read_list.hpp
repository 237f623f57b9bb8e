#pragma once

#include <string_view>

#include "marking/answers/field.hpp"
#include "marking/answers/scan.hpp"
#include "output/solution/value.hpp"

// The part of read_value for shapes whose items go by position.

namespace showwork {

/// How many items a tuple has, or has at least.
std::size_t items_needed(const Shape& tuple);

List read_tuple(std::string_view text, const Shape& shape, const Lexicon& lexicon);

List read_list(std::string_view text, const Shape& shape, const Lexicon& lexicon);

}  // namespace showwork
