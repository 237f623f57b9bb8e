#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>

#include <gmpxx.h>

#include "core/number/rational.hpp"

namespace showwork::fractal_dim {

/// Says that a computation must be done again with more bits.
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

  /// This times 2^exponent, for a result of at most about 1: what is far below that becomes error.
  Enclosure scaled(std::int64_t exponent) const;

  friend Enclosure operator-(const Enclosure& a);
  friend Enclosure operator+(const Enclosure& a, const Enclosure& b);
  friend Enclosure operator*(const Enclosure& a, const Enclosure& b);
  /// Has an error without bound if `a` may be 0.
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

}  // namespace showwork::fractal_dim
