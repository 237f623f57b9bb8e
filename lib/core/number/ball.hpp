#pragma once

#include "core/number/rational.hpp"

namespace showwork {

/// A floating-point value and a bound on its error: the true value is within `radius` of `middle`.
/// After an overflow it is not `finite()`, and tells nothing.
struct Ball {
  double middle = 0;
  double radius = 0;

  /// The ball about a value that has just been rounded, with the `error` that it had before.
  static Ball rounded(double value, double error = 0) {
    constexpr double epsilon = std::numeric_limits<double>::epsilon();
    constexpr double underflow = 0x1p-500;  // Large enough that its square is not subnormal.
    return {value, error * (1 + 8 * epsilon) + std::abs(value) * epsilon + underflow};
  }
  static Ball around(const Rational& value) { return rounded(value.to_double()); }

  bool finite() const { return std::isfinite(middle) && std::isfinite(radius); }

  /// -1 or 1 if every value in the ball has that sign, and otherwise 0.
  int sure_sign() const {
    if (!finite() || std::abs(middle) <= radius) return 0;
    return middle < 0 ? -1 : 1;
  }

  friend Ball operator-(Ball a) { return {-a.middle, a.radius}; }
  friend Ball operator+(Ball a, Ball b) {
    return rounded(a.middle + b.middle, a.radius + b.radius);
  }
  friend Ball operator-(Ball a, Ball b) { return a + -b; }
  friend Ball operator*(Ball a, Ball b) {
    return rounded(a.middle * b.middle, std::abs(a.middle) * b.radius +
                                            std::abs(b.middle) * a.radius + a.radius * b.radius);
  }
  /// `b` must have a sure sign.
  friend Ball operator/(Ball a, Ball b) {
    const double quotient = a.middle / b.middle;
    return rounded(quotient,
                   (a.radius + std::abs(quotient) * b.radius) / (std::abs(b.middle) - b.radius));
  }
};

}  // namespace showwork
