#pragma once

#include "core/number/linear.hpp"
#include "output/solution/text.hpp"

// Formulas with their numbers filled in. All of these give mathematics.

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

}  // namespace showwork
