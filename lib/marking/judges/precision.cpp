#include "marking/judges/precision.hpp"

#include <algorithm>

#include "core/base/work.hpp"
#include "core/number/functions.hpp"
#include "core/number/rounding.hpp"

namespace showwork {

bool Precision::accepts(const Number& given, const Number& right) const {
  static const Rational usual = unit_at(9);
  if (given.is_rational() && right.is_rational() && given == right) return true;
  spend(40);
  const Number error = abs(given - right);
  const bool exact = given.is_exact() && right.is_exact();
  if (error <= tolerance.value_or(usual) || (!exact && error <= usual)) return true;
  // JSON holds the nearest double, which for a large value has a larger error than that.
  if (given.is_rational() && given.to_double() == right.to_double() && !tolerance) return true;
  if (tolerance && !decimals) return false;
  const int significant = decimals ? 1 : 2;
  return is_rounding_from(given, right,
                          std::max(decimals.value_or(2), first_place(right) + significant - 1));
}

bool Precision::is_near_miss(const Number& given, const Number& right) const {
  if (!given.is_rational() || given == 0) return false;
  if (is_rounding_from(given, right, std::max(0, first_place(right)))) return true;
  const Rational unit = unit_at(std::max(decimals.value_or(2), first_place(right) + 1));
  const bool needs_rounding = !right.is_rational() || !(right.rational() / unit).is_integer();
  return needs_rounding && abs(given - right) < 2 * unit;
}

Text Precision::describe() const {
  if (!tolerance && !decimals) {
    return "exactly, or to at least 2 decimal places and 2 significant digits";
  }
  Text text = "exactly";
  if (tolerance && *tolerance > 0) text += compose(", or to within {}", rounded(*tolerance, 9));
  if (decimals) text += compose(", or to at least {}", amount(*decimals, "decimal place"));
  return text;
}

}  // namespace showwork
