#include "core/number/rounding.hpp"

#include "core/number/functions.hpp"

namespace showwork {
namespace {

constexpr int most_places = 17;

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

}  // namespace

Rational unit_at(int place) { return pow(Rational(10), -place); }

int first_place(const Number& value) {
  const double size = std::abs(value.to_double());
  return size == 0 ? 0 : -static_cast<int>(std::floor(std::log10(size)));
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

}  // namespace showwork
