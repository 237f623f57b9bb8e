#pragma once

#include <gmpxx.h>

#include "core/number/rational.hpp"

// Conversions for the few files that talk to GMP, MPFR or CGAL.

namespace showwork {

mpq_class to_mpq(const Rational& value);

/// `value` must be in lowest terms, as GMP's arithmetic leaves it.
Rational from_mpq(mpq_class value);

}  // namespace showwork
