#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/number/number.hpp"

// These throw Misreading.

namespace showwork {

/// A number as a student writes it: `≈1.26`, `1.26...`, `D = ln 4/ln 3 = 1.26`. The values in a
/// chain of equals signs must agree.
Number read_number(std::string_view text);

/// Whether two pieces of one text are parted only by a comma between digits, as in `1,5`.
bool could_be_decimal(std::string_view before, std::string_view after);

/// The items of a list of numbers. `count` is how many there must be, if that is known; it tells a
/// decimal comma from a separator.
std::vector<std::string_view> split_numbers(std::string_view text,
                                            std::optional<std::size_t> count = std::nullopt);

}  // namespace showwork
