#include "core/number/rounding.hpp"

#include "core/base/work.hpp"
#include "core/number/gmp.hpp"

namespace showwork {
namespace {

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
  constexpr int most_places = 17;
  // More places than the fewest that hold it only narrow what it stands for.
  for (int places = fewest_places; places <= fewest_places + most_places; ++places) {
    const Rational unit = unit_at(places);
    if (!(given.rational() / unit).is_integer()) continue;
    const Number shortfall = right.to_double() < 0 ? given - right : right - given;
    return shortfall >= -unit / 2 && shortfall < unit;
  }
  return false;
}

bool is_short(const Number& value, std::size_t digits) {
  std::size_t used = value.rational().digits();
  for (const Surd& surd : value.surds()) used += surd.coefficient.digits() + surd.radicand.digits();
  return value.is_exact() && used <= digits;
}

bool is_short(const Vector& vector, std::size_t digits) {
  return all_of(vector, [&](const Number& x) { return is_short(x, digits); });
}

Number shortened(const Number& value, std::size_t digits) {
  return is_short(value, digits) ? value : Number(value.ball());
}

Vector shortened(const Vector& vector, std::size_t digits) {
  return Vector(mapped(vector, [&](const Number& x) { return shortened(x, digits); }));
}

Rational to_binary_places(const Number& value, std::size_t bits) {
  // Each term is cut short by less than one of these finer places, and there are few terms.
  constexpr std::size_t spare = 8;
  const auto scaled = [](const mpq_class& term, std::size_t places) -> mpz_class {
    return (term.get_num() << places) / term.get_den();
  };
  spend((1 + value.surds().size()) * (20 + bits / 16));
  mpz_class sum = scaled(value.is_exact() ? to_mpq(value.rational()) : mpq_class(value.to_double()),
                         bits + spare);
  for (const auto& [coefficient, radicand] : value.surds()) {
    const mpq_class square = to_mpq(coefficient * coefficient * radicand);
    sum += coefficient.sign() * sqrt(scaled(square, 2 * (bits + spare)));
  }
  const mpz_class nearest = (sum + (1 << (spare - 1))) >> spare;
  return from_mpq(mpq_class(nearest) >> bits);
}

}  // namespace showwork
