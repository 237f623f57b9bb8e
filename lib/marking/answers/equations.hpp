#pragma once

#include <string_view>

#include "marking/answers/field.hpp"
#include "marking/answers/scan.hpp"

// The `p =` and `x =` that students put before a vector, a matrix or a coordinate.

namespace showwork {

/// The end of `p = M q ≈ (1, 2)`. The chain stops at a separator, which begins another item.
std::string_view last_side(std::string_view text);

/// `y = 2, x = 1` with x first. Any whose letters have no usual order stay as they are.
Pieces in_order_of_letters(Pieces coordinates);

/// A collection without the symbol that a student gave it, as in `E = {ab, cd}` or `L(v) = a, b`.
/// One that may be the name of an item stays.
std::string_view without_own_symbol(std::string_view text, const Lexicon& lexicon);

}  // namespace showwork
