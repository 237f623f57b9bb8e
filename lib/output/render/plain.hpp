#pragma once

#include "core/number/spelling.hpp"
#include "output/solution/text.hpp"

// Text as characters on a line, for a terminal or a JSON string.

namespace showwork {

/// Safe to print: it holds no control character.
std::string plain(const Text& text, const NumberStyle& style = {});
std::string plain(const Span& span, const NumberStyle& style);

}  // namespace showwork
