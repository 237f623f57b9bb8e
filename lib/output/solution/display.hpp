#pragma once

#include "output/solution/shape.hpp"
#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

// Answers as a lecturer would write them. Unlike notation.hpp, this is never read back.

namespace showwork {

/// On one line: "corners (0, 0), (2, 0), (0, 1); area 1".
Text displayed(const Value& value, const Shape& shape);

/// After its label, with a line for each item if they are long.
Text displayed_under(const Text& label, const Value& value, const Shape& shape);

}  // namespace showwork
