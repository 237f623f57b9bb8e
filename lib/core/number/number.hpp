#pragma once

#include "core/number/ball.hpp"
#include "core/number/rational.hpp"
#include "core/number/surd.hpp"

namespace showwork {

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
