#pragma once

#include <optional>
#include <string_view>

#include "marking/answers/field.hpp"

namespace showwork {

/// A tuple of numbers with a factor outside its brackets, perhaps at the end of its working:
/// `(1, 2)/√5`, `2/3 (1, 2, 2)`, `v = 2u = 2(1, 0)`. Gives nothing for any other text or shape.
std::optional<Value> read_worked_vector(std::string_view text, const Shape& shape,
                                        const Lexicon& lexicon);

/// `2i + 4j - k`, for a vector of three numbers. If the shape allows any number of them, `k` must
/// be there to show that there are three. Gives nothing for any other text or shape.
std::optional<Value> read_unit_vectors(std::string_view text, const Shape& shape);

}  // namespace showwork
