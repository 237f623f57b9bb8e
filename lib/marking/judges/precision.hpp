#pragma once

#include "core/number/number.hpp"
#include "output/solution/text.hpp"

namespace showwork {

/// When a number counts as right. With neither member set: right to nine decimal places and nine
/// significant digits, or rounded or cut to at least two of each.
struct Precision {
  /// In place of the nine digits. Unless `decimals` is set too, rounding then counts only within
  /// it.
  std::optional<Rational> tolerance;
  /// In place of two places; one significant digit is then enough.
  std::optional<int> decimals;

  bool accepts(const Number& given, const Number& right) const;

  /// Whether `given`, which is not accepted, is `right` rounded to the nearest, but too far.
  bool is_too_coarse(const Number& given, const Number& right) const;
  /// Whether `given` has decimals, but too few for a number that was rounded.
  bool has_too_few_decimals(const Number& given) const;

  /// What it asks for, to follow "Write a number ": "exactly, or to at least 2 decimal places…".
  Text describe() const;
};

}  // namespace showwork
