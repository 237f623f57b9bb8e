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

// Sums of square roots: the exact form inside a Number.

/// coefficient × √radicand. The radicand is a positive integer, and 1 if it would be a square.
struct Surd {
  Rational coefficient;
  Rational radicand;

  bool operator==(const Surd&) const = default;
};

/// √value, for a value above 0, with small square factors taken out of the root.
Surd root_of(const Rational& value);

Surd operator*(const Surd& a, const Surd& b);

/// A real number: exact if it is a rational plus rational multiples of square roots, and
/// otherwise an approximation that carries a bound on its error.
///
///     sqrt(Number(2)) + sqrt(Number(8)) == sqrt(Number(18))    // true, with no epsilon
///
/// Comparing exact values is never wrong. Approximations whose bounds overlap compare equal, and
/// TieWatch reports that it happened.
class Number {
 public:
  Number() = default;
  Number(Rational value) : rational_(std::move(value)) {}
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  Number(Integer value) : rational_(value) {}
  explicit Number(const Surd& surd);
  /// An approximation. Throws Error if the ball has overflowed.
  explicit Number(Ball ball);

  bool is_rational() const { return !irrational_; }
  bool is_integer() const { return is_rational() && rational_.is_integer(); }
  bool is_exact() const { return is_rational() || !surds().empty(); }

  /// The rational term: the whole value if `is_rational()`.
  const Rational& rational() const { return rational_; }
  /// The other terms of an exact value.
  std::span<const Surd> surds() const;

  /// The nearest double, or for an approximation its middle.
  double to_double() const;
  /// A tight enclosure.
  Ball ball() const;
  /// A quick enclosure, which is wide if terms nearly cancel.
  Ball rough() const;
  int sign() const;

  friend Number operator+(const Number& a, const Number& b) {
    return a.is_rational() && b.is_rational() ? Number(a.rational_ + b.rational_) : add(a, b);
  }
  friend Number operator-(const Number& a, const Number& b);
  friend Number operator-(const Number& a);
  friend Number operator*(const Number& a, const Number& b);
  /// Throws Error if `b` is 0, or an approximation that may be.
  friend Number operator/(const Number& a, const Number& b);

  Number& operator+=(const Number& other) { return *this = *this + other; }
  Number& operator-=(const Number& other) { return *this = *this - other; }
  Number& operator*=(const Number& other) { return *this = *this * other; }
  Number& operator/=(const Number& other) { return *this = *this / other; }

  friend std::weak_ordering operator<=>(const Number& a, const Number& b) {
    if (a.irrational_ == b.irrational_) return a.rational_ <=> b.rational_;
    return compare(a, b);
  }
  friend bool operator==(const Number& a, const Number& b) { return std::is_eq(a <=> b); }

 private:
  struct Irrational {
    std::vector<Surd> surds;  // Empty in an approximation.
    Ball ball;
  };

  Number(Rational rational, std::vector<Surd> surds);
  static Number add(const Number& a, const Number& b);
  static std::weak_ordering compare(const Number& a, const Number& b);

  Rational rational_;
  std::shared_ptr<const Irrational> irrational_;
};

/// Tells whether, on this thread and since it was made, two values were called equal only because
/// their approximations could not be told apart.
class TieWatch {
 public:
  TieWatch();
  bool saw_doubtful_tie() const;

 private:
  std::size_t ties_before_;
};

}  // namespace showwork
