#pragma once

#include "core/number/number.hpp"

// Each function is exact where Number can hold its result, and throws Error outside its domain.
// Angles are in degrees.

namespace showwork {

Number abs(const Number& value);
Rational floor(const Number& value);

/// Exact for a rational, and for a + b√c where that has a root of the same form.
Number sqrt(const Number& value);

/// The real roots of a x² + b x + c, ascending. A double root comes once; with a = b = 0, none
/// does.
std::vector<Number> quadratic_roots(const Number& a, const Number& b, const Number& c);

Number pow(const Number& base, int exponent);
Number pow(const Number& base, const Number& exponent);

Number ln(const Number& value);

/// log value / log base. Exact where that is a fraction whose terms are at most 64.
Number log_base(const Number& value, const Number& base);

Number pi();

// Exact at the multiples of 15°.
Number sin_degrees(const Number& angle);
Number cos_degrees(const Number& angle);

/// The direction of (x, y), above -180° and up to 180°. Exact at the multiples of 15°.
Number atan2_degrees(const Number& y, const Number& x);

/// base + factor·√radicand. It is kept in parts, so that two compare exactly even where the
/// radicand holds roots of its own.
struct NestedRoot {
  Number base;
  Number factor;
  Number radicand;

  Number value() const;
  int sign() const;
};

std::weak_ordering compare(const NestedRoot& a, const NestedRoot& b);

}  // namespace showwork
