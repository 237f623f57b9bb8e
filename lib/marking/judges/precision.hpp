#pragma once

#include <optional>

#include "core/number/number.hpp"
#include "output/solution/text.hpp"

namespace showwork {

/// When a number counts as right. With neither member set: within 1e-9, or rounded or cut to at
/// least two decimal places and two significant digits.
struct Precision {
  /// In place of 1e-9. Unless `decimals` is set too, rounding then counts only within it.
  std::optional<Rational> tolerance;
  /// In place of two places; one significant digit is then enough.
  std::optional<int> decimals;

  bool accepts(const Number& given, const Number& right) const;

  /// Whether `given`, which is not accepted, is still `right` rounded, or a digit off from that.
  bool is_near_miss(const Number& given, const Number& right) const;

  /// What it asks for, to follow "Write a number ": "exactly, or to at least 2 decimal places…".
  Text describe() const;
};

}  // namespace showwork
