#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// Alphabetical order: case and accents are ignored, and runs of digits are read by value, so v2
/// comes before V10. Names that differ in nothing else go by their bytes.
bool alphabetically_before(std::string_view a, std::string_view b);

/// The positions of `names`, alphabetically. Faster than sorting with `alphabetically_before`.
std::vector<std::size_t> alphabetical_order(const std::vector<std::string>& names);

/// Whether `word` could be a typing slip for `meant`: one edit, or one in every four letters.
bool is_slip_for(std::string_view word, std::string_view meant);

/// ` (did you mean "x"?)` for the nearest candidate, if `word` could be a slip for it.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace showwork
