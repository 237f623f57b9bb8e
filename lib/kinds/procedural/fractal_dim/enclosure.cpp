#include "kinds/procedural/fractal_dim/enclosure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/number/mpfr.hpp"

namespace showwork::fractal_dim {
namespace {

/// Stands for the logarithm of infinity, and negated for that of 0; its sums are never NaN.
constexpr double boundless = 1e100;

/// log (2^a + 2^b), rounded up.
double log_sum(double a, double b) {
  constexpr double slack = 1e-6;
  const double gap = std::abs(a - b);
  return std::max(a, b) + slack + (gap > 24 ? 0 : std::log2(1 + std::exp2(-gap)));
}

}  // namespace

Enclosure::Enclosure(const Rational& value, std::size_t bits)
    : middle_(to_mpq(value), bits), log_error_(log_rounding(log_middle())) {}

Enclosure::Enclosure(mpf_class middle, double log_error)
    : middle_(std::move(middle)), log_error_(std::clamp(log_error, -boundless, boundless)) {
  // Digits that mean nothing are dropped, or their exponent could overflow in time.
  if (log_error_ > log_middle() + 64) {
    log_error_ = log_size();
    middle_ = 0;
  }
}

Enclosure Enclosure::cosine(const Rational& degrees, std::size_t bits) {
  const auto spare = static_cast<mpfr_prec_t>(bits + 64);
  BigFloat value(degrees / 180, spare, MPFR_RNDN);
  BigFloat half_turn(spare);
  mpfr_const_pi(half_turn.get(), MPFR_RNDN);
  mpfr_mul(value.get(), value.get(), half_turn.get(), MPFR_RNDN);
  mpfr_cos(value.get(), value.get(), MPFR_RNDN);
  mpf_class middle(0, bits);
  mpfr_get_f(middle.get_mpf_t(), value.get(), MPFR_RNDN);
  return {std::move(middle), 2 - static_cast<double>(bits)};
}

double Enclosure::log_middle() const {
  if (sgn(middle_) == 0) return -boundless;
  long exponent = 0;
  const double fraction = mpf_get_d_2exp(&exponent, middle_.get_mpf_t());
  return static_cast<double>(exponent) + std::log2(std::abs(fraction));
}

double Enclosure::log_rounding(double log_result) const {
  return log_result + 2 - static_cast<double>(bits());
}

double Enclosure::log_size() const { return log_sum(log_middle(), log_error_); }

Enclosure Enclosure::scaled(std::int64_t exponent) const {
  const double negligible = -2 * static_cast<double>(bits());
  const auto shift = static_cast<double>(exponent);
  mpf_class middle(0, bits());
  if (log_size() + shift < negligible) return {std::move(middle), negligible};
  if (exponent >= 0) {
    middle = middle_ << exponent;
  } else {
    middle = middle_ >> -exponent;
  }
  return {std::move(middle), log_sum(log_error_, log_rounding(log_middle())) + shift};
}

Enclosure operator-(const Enclosure& a) { return {mpf_class(-a.middle_, a.bits()), a.log_error_}; }

Enclosure operator+(const Enclosure& a, const Enclosure& b) {
  const double rounding = a.log_rounding(std::max(a.log_middle(), b.log_middle()));
  return {mpf_class(a.middle_ + b.middle_, a.bits()),
          log_sum(log_sum(a.log_error_, b.log_error_), rounding)};
}

Enclosure operator*(const Enclosure& a, const Enclosure& b) {
  const double size_a = a.log_size();
  const double size_b = b.log_size();
  const double carried = log_sum(size_a + b.log_error_, size_b + a.log_error_);
  return {mpf_class(a.middle_ * b.middle_, a.bits()),
          log_sum(carried, a.log_rounding(size_a + size_b))};
}

Enclosure inverse(const Enclosure& a) {
  const double size = a.log_middle();
  if (a.log_error_ >= size - 1) return {mpf_class(0, a.bits()), boundless};
  return {mpf_class(1 / a.middle_, a.bits()),
          log_sum(a.log_error_ + 1 - 2 * size, a.log_rounding(-size))};
}

}  // namespace showwork::fractal_dim
