#pragma once

#include <optional>
#include <string_view>

#include "sheet/field.hpp"
#include "sheet/scan.hpp"

// Intervals that are written as ranges: `0.5 to 1`, `between 0.5 and 1`, `0.5..1`, `0.5 - 1`.

namespace showwork {

/// The two ends, if `text` is such a range.
std::optional<Pieces> ends_of_range(std::string_view text);

/// A list of ranges, for a field that is named "intervals". Other pairs of numbers have the same
/// shape, but are points. Gives nothing for any other text or field.
std::optional<Value> read_ranges(std::string_view text, const Field& field);

}  // namespace showwork
