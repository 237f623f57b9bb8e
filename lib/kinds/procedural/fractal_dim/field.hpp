#pragma once

#include <gmpxx.h>

#include "kinds/procedural/fractal_dim/kind.hpp"

// The numbers that a turtle can reach: the rationals with the sines and cosines of the multiples of
// its angle. At 25.7° an exact form needs hundreds of coordinates. So a number is held in two other
// ways: as an enclosure, which gives its size, and modulo a 128-bit prime, which tells whether it
// is 0. The prime is chosen so that the angle's root of unity exists.

namespace showwork::fractal_dim {

/// Thrown if a computation must be repeated with more bits.
struct Imprecise : std::exception {};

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

  friend Enclosure operator-(const Enclosure& a) { return {{-a.middle_, a.bits()}, a.log_error_}; }
  friend Enclosure operator+(const Enclosure& a, const Enclosure& b);
  friend Enclosure operator*(const Enclosure& a, const Enclosure& b);
  /// The error is unbounded if `a` may be 0.
  friend Enclosure inverse(const Enclosure& a);

 private:
  Enclosure(mpf_class middle, double log_error);

  std::size_t bits() const { return middle_.get_prec(); }
  double log_middle() const;
  /// What rounding may add to a result with this logarithm.
  double log_rounding(double result) const { return result + 2 - static_cast<double>(bits()); }

  mpf_class middle_;
  double log_error_;
};

class Field;

/// A number of a Field, which must outlive it.
class Element {
 public:
  Element(Field& field, mpz_class residue, Enclosure enclosure);

  bool is_zero() const { return sgn(residue_) == 0; }
  const Enclosure& enclosure() const { return enclosure_; }
  Field& field() const { return *field_; }

  friend Element operator-(const Element& a) { return {a.field(), -a.residue_, -a.enclosure_}; }
  friend Element operator+(const Element& a, const Element& b);
  friend Element operator-(const Element& a, const Element& b) { return a + -b; }
  friend Element operator*(const Element& a, const Element& b);
  /// `b` must not be 0.
  friend Element operator/(const Element& a, const Element& b);

 private:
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
  std::size_t bits() const { return bits_; }

 private:
  std::size_t bits_;
  Rational order_;  // The number of smallest turns in a whole circle.
  mpz_class prime_;
  mpz_class root_;  // The smallest turn, modulo the prime.
  std::map<Rational, Vector2<Element>> directions_;
};

// How fast a sequence of these numbers grows, if it obeys a linear recurrence (rate.cpp).

/// Coefficients from the highest power down. The first is 1 and the last is not 0: only its roots
/// matter here, and a root of 0 says nothing about growth.
using Polynomial = std::vector<Element>;

/// How fast a sequence grows when it is sampled every `stride` generations: the largest root of
/// `polynomial` has the absolute value rate^stride.
struct Rate {
  Polynomial polynomial;
  std::size_t stride = 1;
  Rational log;  // The logarithm of the rate to base 2, to within 2^-124.
};

/// None if the terms end in zeros. They must be at least twice as many as the terms of their
/// shortest recurrence. Throws Imprecise.
std::optional<Rate> rate_of(const std::vector<Element>& terms, std::size_t stride);

/// Whether two logarithms as precise as a Rate's may be the same.
bool agree(const Rational& a, const Rational& b);

/// The rate: exact if a closed form has the same digits and is also a root, and otherwise
/// approximate. It is an algebraic integer, and `bound` is at least as large as each of its
/// conjugates.
Number value_of(const Rate& rate, std::size_t bound);

/// The fraction D, with small terms, for which `count` = `size`^D, if there is one. The
/// stride of `count` must divide the stride of `size`. Throws Imprecise.
std::optional<Rational> rational_exponent(const Rate& count, const Rate& size);

}  // namespace showwork::fractal_dim
