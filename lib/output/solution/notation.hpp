#pragma once

#include "output/solution/shape.hpp"
#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

// How answers are written on an answer sheet. shape.hpp shows each form.

namespace showwork {

/// The value on one line.
Text notate(const Value& value, const Shape& shape);
/// The same a piece at a time, so that a million items are never all held as Text.
void notate(const Value& value, const Shape& shape, const Callback<void(const Text&)>& take);

/// Whether an answer of this shape takes a line for each of its items.
bool takes_lines(const Shape& shape);

/// Those lines; none if the value is missing or empty, or its shape takes none.
std::vector<Text> notate_lines(const Value& value, const Shape& shape);

// As a lecturer would write them. This is never read back.

/// On one line: "corners (0, 0), (2, 0), (0, 1); area 1".
Text displayed(const Value& value, const Shape& shape);

/// After its label, with a line for each item if they are long.
Text displayed_under(const Text& label, const Value& value, const Shape& shape);

}  // namespace showwork
