#include "marking/precision.hpp"

#include <algorithm>
#include <cmath>

#include "number/functions.hpp"

namespace showwork {
namespace {

constexpr int most_places = 17;

Rational unit_at(int places) { return pow(Rational(10), -places); }

/// The place of its first significant digit: 1 for 0.5, 0 for 5.
int first_place(const Number& value) {
  const double size = std::abs(value.to_double());
  return size == 0 ? 0 : -static_cast<int>(std::floor(std::log10(size)));
}

/// Whether `given` is `right` rounded or cut to `places`. A half may be rounded either way.
bool is_rounding(const Rational& given, const Number& right, int places) {
  const Rational unit = unit_at(places);
  if (!(given / unit).is_integer()) return false;
  const Number shortfall = right.to_double() < 0 ? given - right : right - given;
  return shortfall >= -unit / 2 && shortfall < unit;
}

/// Whether they are plainly more than a unit in that place apart.
bool are_far_apart(const Number& a, const Number& b, int place) {
  const Ball x = a.ball();
  const Ball y = b.ball();
  return std::abs(x.middle - y.middle) > 2 * (std::pow(10.0, -place) + x.radius + y.radius);
}

bool is_rounding_from(const Number& given, const Number& right, int fewest_places) {
  if (!given.is_rational() || are_far_apart(given, right, fewest_places)) return false;
  // More places than the fewest that hold it only narrow what it stands for.
  for (int places = fewest_places; places <= fewest_places + most_places; ++places) {
    if ((given.rational() / unit_at(places)).is_integer()) {
      return is_rounding(given.rational(), right, places);
    }
  }
  return false;
}

}  // namespace

bool Precision::accepts(const Number& given, const Number& right) const {
  static const Rational usual = unit_at(9);
  if (given.is_rational() && right.is_rational() && given == right) return true;
  const Number error = abs(given - right);
  const bool exact = given.is_exact() && right.is_exact();
  if (error <= tolerance.value_or(usual) || (!exact && error <= usual)) return true;
  // JSON holds the nearest double, which for a large value is further off than that.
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
