#include "marking/judges/precision.hpp"

#include "core/base/work.hpp"
#include "core/number/functions.hpp"
#include "core/number/rounding.hpp"

namespace showwork {
namespace {

/// What floating point may have cost a number that was not rounded on purpose.
Rational slack_for(const Number& right) {
  if (right == 0) return unit_at(12);
  return unit_at(9 + std::max(0, first_place(right)));
}

/// Its last decimal place; nothing if it is not a short decimal.
std::optional<int> last_place(const Number& value) {
  constexpr int most_digits = 12;
  if (!value.is_rational() || value == 0) return std::nullopt;
  const int first = std::max(0, first_place(value));
  for (int place = first; place < first + most_digits; ++place) {
    if ((value.rational() / unit_at(place)).is_integer()) return place;
  }
  return std::nullopt;
}

}  // namespace

bool Precision::accepts(const Number& given, const Number& right) const {
  if (given.is_rational() && right.is_rational() && given == right) return true;
  spend(40);
  const Number error = abs(given - right);
  const bool exact = given.is_exact() && right.is_exact();
  if (tolerance && error <= *tolerance) return true;
  static const Rational most_slack = unit_at(9);
  if ((!tolerance || !exact) && error <= most_slack && error <= slack_for(right)) return true;
  // A large approximation does not have its decimal places.
  if (!right.is_exact() && error <= most_slack * abs(right)) return true;
  // JSON holds the nearest double, which for a large value has a larger error than that.
  if (given.is_rational() && given.to_double() == right.to_double() && !tolerance) return true;
  if (tolerance && !decimals) return false;
  const int significant = decimals ? 1 : 2;
  return is_rounding_from(given, right,
                          std::max(decimals.value_or(2), first_place(right) + significant - 1));
}

bool Precision::is_too_coarse(const Number& given, const Number& right) const {
  const std::optional<int> place = last_place(given);
  return place && !accepts(given, right) && 2 * abs(given - right) <= unit_at(*place);
}

bool Precision::has_too_few_decimals(const Number& given) const {
  const std::optional<int> place = last_place(given);
  return place > 0 && !accepts(abs(given), abs(given) + unit_at(*place) / 3);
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
