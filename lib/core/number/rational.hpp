#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// A fraction of any size, in lowest terms. One that fits in 64-bit parts is held inline; a larger
/// one is GMP's (see number/gmp.hpp).
class Rational {
 public:
  Rational() = default;
  /// Implicit, so that formulas can say `2 * x + 1`. Floating-point values do not convert.
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  Rational(Integer value) {
    if (std::in_range<std::int64_t>(value) && std::cmp_not_equal(value, unnegatable)) {
      parts_.numerator = static_cast<std::int64_t>(value);
    } else {
      *this = from_digits(std::to_string(value));
    }
  }
  /// Throws Error if the denominator is 0.
  Rational(std::int64_t numerator, std::int64_t denominator);
  /// The integer written in decimal digits, with an optional minus sign.
  static Rational from_digits(std::string_view digits);

  Rational(const Rational& other) : parts_(other.parts_) {
    if (is_big()) clone_big();
  }
  Rational(Rational&& other) noexcept : parts_(std::exchange(other.parts_, {})) {}
  Rational& operator=(Rational other) noexcept {
    std::swap(parts_, other.parts_);
    return *this;
  }
  ~Rational() {
    if (is_big()) free_big();
  }

  Rational numerator() const;
  Rational denominator() const;
  int sign() const;
  bool is_integer() const;
  /// The value, if it is an integer that fits.
  std::optional<std::int64_t> to_integer() const;
  /// The nearest double.
  double to_double() const;
  /// The decimal digits of the longer of its two parts, or one more.
  std::size_t digits() const;
  /// "-3/10", "7".
  std::string to_string() const;

  friend Rational operator+(const Rational& a, const Rational& b) {
    std::int64_t sum = 0;
    const bool quick = a.parts_.denominator == 1 && b.parts_.denominator == 1 &&
                       !__builtin_add_overflow(a.parts_.numerator, b.parts_.numerator, &sum);
    return quick ? Rational(sum) : add(a, b);
  }
  friend Rational operator-(const Rational& a, const Rational& b) { return a + -b; }
  friend Rational operator-(const Rational& a);
  friend Rational operator*(const Rational& a, const Rational& b);
  /// Throws Error if `b` is 0.
  friend Rational operator/(const Rational& a, const Rational& b);

  Rational& operator+=(const Rational& other) { return *this = *this + other; }
  Rational& operator-=(const Rational& other) { return *this = *this - other; }
  Rational& operator*=(const Rational& other) { return *this = *this * other; }
  Rational& operator/=(const Rational& other) { return *this = *this / other; }

  friend std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    const bool quick = a.parts_.denominator == b.parts_.denominator && !a.is_big();
    return quick ? a.parts_.numerator <=> b.parts_.numerator : compare(a, b);
  }
  friend bool operator==(const Rational& a, const Rational& b) { return std::is_eq(a <=> b); }

 private:
  friend class GmpView;
  struct Big;

  static constexpr std::int64_t unnegatable = std::numeric_limits<std::int64_t>::min();

  /// A denominator of 0 says that the value is in `big`, which this object owns.
  struct Parts {
    union {
      std::int64_t numerator = 0;
      Big* big;
    };
    std::int64_t denominator = 1;
  };

  static Rational in_lowest_terms(std::int64_t numerator, std::int64_t denominator);
  static Rational add(const Rational& a, const Rational& b);
  static std::strong_ordering compare(const Rational& a, const Rational& b);
  bool is_big() const { return parts_.denominator == 0; }
  void clone_big();
  void free_big() const;

  Parts parts_;
};

Rational abs(const Rational& value);
Rational floor(const Rational& value);
/// The nearest integer; a half goes away from zero.
Rational round(const Rational& value);
Rational pow(const Rational& base, int exponent);
/// The largest rational of which both are whole multiples.
Rational gcd(const Rational& a, const Rational& b);
/// The `degree`th root of a value that is at least 0, if it is rational.
std::optional<Rational> exact_root(const Rational& value, unsigned degree);

}  // namespace showwork
