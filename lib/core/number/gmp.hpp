#pragma once

#include <gmpxx.h>
#include <mpfr.h>

#include "core/number/rational.hpp"

// Conversions for the few files that talk to GMP, MPFR or CGAL.

namespace showwork {

mpq_class to_mpq(const Rational& value);

/// `value` must be in lowest terms, as GMP's arithmetic leaves it.
Rational from_mpq(mpq_class value);

/// Owns an MPFR number, which starts at 0.
class BigFloat {
 public:
  explicit BigFloat(mpfr_prec_t bits) {
    mpfr_init2(&value_, bits);
    mpfr_set_zero(&value_, 1);
  }
  BigFloat(const Rational& value, mpfr_prec_t bits, mpfr_rnd_t rounding) : BigFloat(bits) {
    mpfr_set_q(&value_, to_mpq(value).get_mpq_t(), rounding);
  }
  BigFloat(const BigFloat&) = delete;
  BigFloat& operator=(const BigFloat&) = delete;
  ~BigFloat() { mpfr_clear(&value_); }

  mpfr_ptr get() { return &value_; }
  double to_double() const { return mpfr_get_d(&value_, MPFR_RNDN); }
  int sign() const { return mpfr_cmp_si(&value_, 0); }

 private:
  __mpfr_struct value_{};
};

}  // namespace showwork
