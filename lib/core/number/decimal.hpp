#pragma once

#include "core/number/rational.hpp"

namespace showwork {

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
