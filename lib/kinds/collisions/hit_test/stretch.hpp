#pragma once

#include <compare>

#include "core/number/number.hpp"

// The values of t for which a condition holds.

namespace showwork::hit_test {

/// base + factor·√radicand. It is kept in parts, so that two compare exactly even where the
/// radicand holds roots of its own.
struct Bound {
  Number base;
  Number factor;
  Number radicand;

  Number value() const;
};

std::weak_ordering compare(const Bound& a, const Bound& b);

struct Stretch {
  enum class Sort { never, bounded, always };

  Sort sort = Sort::never;
  // Both ends are included.
  Bound from;
  Bound to;

  /// The two may come in either order.
  static Stretch between(const Number& one, const Number& other);
  static Stretch all_or_nothing(bool holds) { return {holds ? Sort::always : Sort::never}; }

  bool is_empty() const { return sort == Sort::never; }
  bool is_bounded() const { return sort == Sort::bounded; }
  bool is_instant() const { return is_bounded() && std::is_eq(compare(from, to)); }
};

/// Where two ends are equal, that of `a` is kept.
Stretch common(const Stretch& a, const Stretch& b);

/// a t² + b t + c, where a > 0 or a = b = 0.
struct Quadratic {
  Number a;
  Number b;
  Number c;

  Number discriminant() const { return b * b - 4 * a * c; }
  Stretch where_not_positive() const;
};

}  // namespace showwork::hit_test
