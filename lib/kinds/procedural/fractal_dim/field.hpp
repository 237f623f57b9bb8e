#pragma once

#include <cstddef>
#include <map>

#include <gmpxx.h>

#include "core/number/point.hpp"
#include "core/number/rational.hpp"
#include "kinds/procedural/fractal_dim/enclosure.hpp"

// The numbers that a turtle can reach: the rationals with the sines and cosines of the multiples of
// its angle. At 25.7° these need hundreds of coordinates each, so a number is held instead as an
// enclosure, which tells its size, and as its image modulo a 128-bit prime, which tells whether it
// is 0. The prime is one for which the angle's root of unity exists.

namespace showwork::fractal_dim {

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
  /// `spent` counts the arithmetic done; past the limit on it, any operation throws Error.
  Field(const Rational& angle, std::size_t bits, double& spent);
  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;

  Element number(const Rational& value);
  /// The unit vector at a heading made of the angle and right angles, from 0° up to 360°.
  const Vector2<Element>& direction(const Rational& degrees);

  const mpz_class& prime() const { return prime_; }

  /// For work that is not done on Elements, which count their own.
  void count_operations(std::size_t count);

 private:
  friend class Element;

  Element cosine(const Rational& degrees);

  std::size_t bits_;
  double operation_cost_;  // In operations on 512 bits, the unit of the limit.
  double* spent_;
  Rational order_;  // The whole circle, in the smallest turn.
  mpz_class prime_;
  mpz_class root_;  // The image of that turn.
  std::map<Rational, Vector2<Element>> directions_;
};

}  // namespace showwork::fractal_dim
