#pragma once

#include "core/number/number.hpp"

namespace showwork::skeleton {

/// A number plus multiples of the cosines of rational angles. Products are turned into sums, so
/// what cancels does so exactly: turns of 20° and 70° make a right angle, with no ≈0 in its matrix.
/// One with too many terms, or an approximation among them, becomes a plain approximation.
class CosineSum {
 public:
  CosineSum(Number constant = 0) : constant_(std::move(constant)) {}
  static CosineSum cosine(const Number& degrees);
  static CosineSum sine(const Number& degrees) { return cosine(90 - degrees); }

  Number value() const;

  friend CosineSum operator+(CosineSum a, const CosineSum& b);
  friend CosineSum operator*(const CosineSum& a, const CosineSum& b);

 private:
  void add(Rational degrees, Number coefficient);
  bool terms_cancel() const;
  CosineSum settled() &&;

  Number constant_;
  /// Exact coefficients, by angles between 0° and 90° that are no multiple of 15°.
  std::map<Rational, Number> terms_;
};

}  // namespace showwork::skeleton
