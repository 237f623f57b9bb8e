#pragma once

#include "core/number/number.hpp"

namespace showwork {

/// Reads a number or an expression, exactly wherever Number can: `0.1`, `1e-3`, `0,5`, `85%`,
/// `1/5`, `2√5`, `sqrt(3)/2`, `3^-2`, `log 4 / log 3`, `log_3(4)`, `sin 60°`.
///
/// Throws Error for anything else, for a number past the limits, and for what could be read in two
/// ways: `1,500`, `1/2√5`.
Number parse_number(std::string_view text);

/// Reads a plain decimal such as `-1.5e-3`, as data files hold them. Throws Error otherwise.
Rational parse_decimal(std::string_view text);

/// A plain decimal such as `-1.5e-3`, as views into its text. It is held to the limits on a number
/// by its spelling alone, so that a large file can be checked before any arithmetic is spent on it.
struct Decimal {
  bool negative = false;
  std::string_view whole;
  std::string_view fraction;
  int exponent = 0;

  Rational value() const;
};

/// The decimal, if that is all of `text`. Throws Error if it begins with one that is past the
/// limits.
std::optional<Decimal> as_decimal(std::string_view text);

/// The same, but throws Error if it is not.
Decimal read_decimal(std::string_view text);

[[noreturn]] void refuse_digits();
[[noreturn]] void refuse_magnitude();

}  // namespace showwork
