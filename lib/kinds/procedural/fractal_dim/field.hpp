#pragma once

#include <gmpxx.h>

#include "core/number/point.hpp"
#include "core/number/rational.hpp"

// The numbers that a turtle can reach: the rationals with the sines and cosines of the multiples of
// its angle. At 25.7° an exact form needs hundreds of coordinates. So a number is held in two other
// ways: as an enclosure, which gives its size, and modulo a 128-bit prime, which tells whether it
// is 0. The prime is chosen so that the angle's root of unity exists.

namespace showwork::fractal_dim {

/// Thrown if a computation must be repeated with more bits.
class Imprecise : public std::runtime_error {
 public:
  Imprecise() : std::runtime_error("too few bits") {}
};

/// A Ball of any precision. Sizes and errors are kept as their logarithms to base 2. Values that
/// are combined must have the same precision.
class Enclosure {
 public:
  Enclosure(const Rational& value, std::size_t bits);
  static Enclosure cosine(const Rational& degrees, std::size_t bits);

  /// A bound on the absolute value.
  double log_size() const;
  double log_error() const { return log_error_; }
  double to_double() const { return middle_.get_d(); }

  /// This times 2^exponent. The result must be at most about 1; a tiny result becomes 0, with an
  /// error.
  Enclosure scaled(std::int64_t exponent) const;

  friend Enclosure operator-(const Enclosure& a);
  friend Enclosure operator+(const Enclosure& a, const Enclosure& b);
  friend Enclosure operator*(const Enclosure& a, const Enclosure& b);
  /// The error is unbounded if `a` may be 0.
  friend Enclosure inverse(const Enclosure& a);

 private:
  Enclosure(mpf_class middle, double log_error);

  std::size_t bits() const { return middle_.get_prec(); }
  double log_middle() const;
  /// What rounding may add to a result of this size.
  double log_rounding(double log_result) const;

  mpf_class middle_;
  double log_error_;
};

class Field;

/// A number of a Field, which must outlive it.
class Element {
 public:
  bool is_zero() const { return sgn(residue_) == 0; }
  const Enclosure& enclosure() const { return enclosure_; }
  Field& field() const { return *field_; }

  friend Element operator-(const Element& a);
  friend Element operator+(const Element& a, const Element& b);
  friend Element operator-(const Element& a, const Element& b) { return a + -b; }
  friend Element operator*(const Element& a, const Element& b);
  /// `b` must not be 0.
  friend Element operator/(const Element& a, const Element& b);

 private:
  friend class Field;

  Element(Field& field, mpz_class residue, Enclosure enclosure);

  Field* field_;
  mpz_class residue_;
  Enclosure enclosure_;
};

class Field {
 public:
  Field(const Rational& angle, std::size_t bits);
  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;

  Element number(const Rational& value);
  /// The unit vector at a heading made of the angle and right angles, from 0° up to 360°.
  const Vector2<Element>& direction(const Rational& degrees);

  const mpz_class& prime() const { return prime_; }

 private:
  friend class Element;

  Element cosine(const Rational& degrees);

  std::size_t bits_;
  Rational order_;  // The number of smallest turns in a whole circle.
  mpz_class prime_;
  mpz_class root_;  // The smallest turn, modulo the prime.
  std::map<Rational, Vector2<Element>> directions_;
};

}  // namespace showwork::fractal_dim
