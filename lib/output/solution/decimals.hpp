#pragma once

#include "output/solution/text.hpp"

namespace showwork {

/// The same, with each number that has at most nine decimal places written in them: 173/50 as 3.46.
Text in_decimals(const Text& text);

}  // namespace showwork
