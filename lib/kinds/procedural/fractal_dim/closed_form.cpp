#include "kinds/procedural/fractal_dim/closed_form.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

#include "core/number/functions.hpp"
#include "core/number/mpfr.hpp"
#include "kinds/procedural/fractal_dim/limits.hpp"

namespace showwork::fractal_dim {
namespace {

constexpr mpfr_prec_t bits = 256;

double two_to(const Rational& exponent) {
  BigFloat value(exponent, bits, MPFR_RNDN);
  mpfr_exp2(value.get(), value.get(), MPFR_RNDN);
  return value.to_double();
}

/// To base 2, of an exact value above 0.
Rational precise_log(const Number& value) {
  BigFloat sum(value.rational(), bits, MPFR_RNDN);
  for (const Surd& surd : value.surds()) {
    BigFloat term(surd.radicand, bits, MPFR_RNDN);
    mpfr_sqrt(term.get(), term.get(), MPFR_RNDN);
    mpfr_mul_q(term.get(), term.get(), to_mpq(surd.coefficient).get_mpq_t(), MPFR_RNDN);
    mpfr_add(sum.get(), sum.get(), term.get(), MPFR_RNDN);
  }
  mpfr_log2(sum.get(), sum.get(), MPFR_RNDN);
  mpq_class log;
  mpfr_get_q(log.get_mpq_t(), sum.get());
  return from_mpq(log);
}

// The guesses below are only proposals, so it does no harm that rounding lets in a few too many.

bool is_nearly_whole(double value, double scale) {
  return std::abs(value - std::rint(value)) <= 1e-14 * scale;
}

/// The roots of x² − tx + n that are near `value`, for whole t and n.
std::vector<Number> quadratic_guesses(double value, double bound) {
  if (is_nearly_whole(value, value)) return {std::llround(value)};
  std::vector<Number> guesses;
  const std::int64_t reach = std::llround(std::min(bound, 1e5)) + 1;
  for (std::int64_t t = std::llround(value) - reach; t <= std::llround(value) + reach; ++t) {
    const double other = static_cast<double>(t) - value;
    if (!is_nearly_whole(value * other, value * (value + std::abs(other)))) continue;
    const Rational discriminant = Rational(t) * t - 4 * Rational(std::llround(value * other));
    if (discriminant <= 0) continue;
    guesses.push_back((t + (value > other ? 1 : -1) * sqrt(Number(discriminant))) / 2);
  }
  return guesses;
}

/// The integers of the field of the multiples of 15°, a + b√2 + c√3 + d(√2 + √6)/2, near `value`.
std::vector<Number> biquadratic_guesses(double value, double bound) {
  using std::numbers::sqrt2;
  using std::numbers::sqrt3;
  const int reach = static_cast<int>(std::min(bound, 40.0)) + 1;
  std::vector<Number> guesses;
  for (int b = -reach; b <= reach; ++b) {
    for (int c = -reach; c <= reach; ++c) {
      for (int d = -reach; d <= reach; ++d) {
        const double a = value - b * sqrt2 - c * sqrt3 - d * (sqrt2 + sqrt2 * sqrt3) / 2;
        if (!is_nearly_whole(a, value + reach)) continue;
        guesses.push_back(std::llround(a) + b * sqrt(Number(2)) + c * sqrt(Number(3)) +
                          2 * d * cos_degrees(15));
      }
    }
  }
  return guesses;
}

/// The square roots of quadratic integers, such as (√2 + √10)/2.
std::vector<Number> denested_guesses(double value, double bound) {
  std::vector<Number> guesses = quadratic_guesses(value * value, bound * bound);
  for (Number& guess : guesses) guess = sqrt(guess);
  return guesses;
}

/// The rational parts of a number's powers are in proportion to their traces, so they obey it.
Polynomial minimal_polynomial(const Number& value, Field& field) {
  const std::size_t count = std::size_t{2} << value.surds().size();
  std::vector<Element> traces;
  for (Number power = 1; traces.size() < count; power *= value) {
    traces.push_back(field.number(power.rational()));
  }
  return recurrence_of(traces);
}

bool is_rate(const Number& guess, const Rate& rate) {
  if (!guess.is_exact() || guess <= 0 || !agree(precise_log(guess), rate.log)) return false;
  const Polynomial squares = with_roots_raised(
      minimal_polynomial(guess, rate.polynomial.front().field()), 2 * rate.stride);
  const auto shares_root = [&](const Polynomial& other) {
    return degree(common_factor(other, squares)) > 0;
  };
  // The first test is the quicker, and is enough for a real root.
  return shares_root(with_roots_raised(rate.polynomial, 2)) ||
         shares_root(with_roots_paired(rate.polynomial));
}

}  // namespace

Number value_of(const Rate& rate, std::size_t bound) {
  const double value = two_to(rate.log);
  for (const auto guesses : {quadratic_guesses, denested_guesses, biquadratic_guesses}) {
    for (const Number& guess : guesses(value, static_cast<double>(bound))) {
      if (is_rate(guess, rate)) return guess;
    }
  }
  return Number(Ball::rounded(value));
}

std::optional<Rational> rational_exponent(const Rate& count, const Rate& size) {
  for (std::size_t bottom = 1; bottom <= limits::exact_term; ++bottom) {
    const Rational top = round(bottom * count.log / size.log);
    if (top < 1 || top > limits::exact_term || !agree(bottom * count.log, top * size.log)) continue;
    // Both sides of count^bottom = size^top, raised to twice the longer stride.
    const std::size_t exponent = 2 * bottom * size.stride;
    const auto shared = log_radius(
        common_factor(with_roots_raised(count.polynomial, exponent / count.stride),
                      with_roots_paired(with_roots_raised(size.polynomial, *top.to_integer()))));
    if (shared && agree(*shared / exponent, count.log)) return top / bottom;
    break;
  }
  return std::nullopt;
}

}  // namespace showwork::fractal_dim
