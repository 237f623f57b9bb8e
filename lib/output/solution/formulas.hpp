#pragma once

#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

// Formulas with their numbers filled in. Each Text that these give is mathematics.

namespace showwork {

/// "p₁₂", given "p" and 12.
Text subscripted(Text symbol, std::size_t index);
/// "t³", given "t" and 3; "t" for 1, and nothing for 0.
Text power(Text symbol, std::size_t exponent);
/// "(-3)²", "(1/2)²", "4²".
Text squared(const Number& value);
/// "30°", "≈41.8103°".
Text degrees(const Number& angle);

/// A coefficient and what it multiplies, which is empty in a constant.
struct Term {
  Number coefficient;
  Text symbol;
};

/// "x − 2y + 3": without the terms that are 0, or a coefficient of 1.
Text combination(const std::vector<Term>& terms);
/// "1 − 2 + 0": every one of them.
Text sum_of(const std::vector<Number>& terms);
/// "1·4 + 2·(-5)".
Text dot_product(const Vector& a, const Vector& b);
/// "1² + (-2)²".
Text sum_of_squares(const Vector& vector);
/// Upright, to stand beside a matrix.
Text column(const Vector& vector);

// A place may have only one coordinate, which is then written as a bare number.

/// "(1, 2)", or "1".
Text spelled(const Vector& place);
/// For a problem file: `[1, 2]`, or `1`.
Value place_value(const Vector& place);
/// The ways that students write a function's value there, as labels: "p(1/4, 1)", "p(0.25,1)".
std::vector<std::string> calls_of(std::string_view function, const Vector& place);

}  // namespace showwork
