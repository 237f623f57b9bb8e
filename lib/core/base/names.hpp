#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace showwork {

/// Alphabetical order: case and accents are ignored, and runs of digits are read by value, so v2
/// comes before V10. Names that differ in nothing else go by their bytes.
bool alphabetically_before(std::string_view a, std::string_view b);

/// The positions of `names`, alphabetically. Faster than sorting with `alphabetically_before`.
std::vector<std::size_t> alphabetical_order(const std::vector<std::string>& names);

/// The candidate that takes the fewest edits to reach from `word`; the first, of several.
std::optional<std::string> nearest(std::string_view word,
                                   const std::vector<std::string>& candidates);

/// ` (did you mean "x"?)` if a candidate is close enough to `word` to be a slip, or else nothing.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace showwork
