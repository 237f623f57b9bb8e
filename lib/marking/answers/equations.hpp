#pragma once

#include <string_view>

#include "marking/answers/scan.hpp"

// The `p =` and `x =` that students put before a vector, a matrix or a coordinate.

namespace showwork {

/// The end of `p = M q ≈ (1, 2)`. The chain stops at a separator, which begins another item.
std::string_view last_side(std::string_view text);

/// `y = 2, x = 1` with x first. Any whose letters have no usual order stay as they are.
Pieces in_order_of_letters(Pieces coordinates);

}  // namespace showwork
