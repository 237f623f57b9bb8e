#pragma once

#include <optional>
#include <string_view>

#include "marking/answers/field.hpp"
#include "marking/answers/scan.hpp"

// Intervals that are written as ranges: `0.5 to 1`, `between 0.5 and 1`, `0.5..1`, `0.5 - 1`.

namespace showwork {

/// The two ends, if `text` is such a range.
std::optional<Pieces> ends_of_range(std::string_view text);

/// A list of intervals, all written as ranges. Gives nothing for any other text or shape.
std::optional<Value> read_ranges(std::string_view text, const Shape& shape);

}  // namespace showwork
