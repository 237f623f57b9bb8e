#pragma once

#include "core/number/spelling.hpp"
#include "output/solution/text.hpp"

namespace showwork {

/// Words and mathematics as inline elements, for assets/page.css to set.
std::string html_text(const Text& text, const NumberStyle& style);

}  // namespace showwork
