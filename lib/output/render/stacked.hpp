#pragma once

#include "core/number/spelling.hpp"
#include "output/solution/text.hpp"

namespace showwork {

/// A formula in plain text, with the rows of its matrices one above another. It is empty if the
/// formula has no matrix, or one that is wider than `width` columns.
std::vector<std::string> stacked(const Text& formula, const NumberStyle& style, std::size_t width);

}  // namespace showwork
