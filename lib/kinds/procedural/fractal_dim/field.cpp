#include "kinds/procedural/fractal_dim/field.hpp"

#include "core/number/gmp.hpp"

namespace showwork::fractal_dim {
namespace {

/// Used as the logarithm of infinity, and negated as the logarithm of 0, so that no sum is NaN.
constexpr double boundless = 1e100;

/// log (2^a + 2^b), rounded up.
double log_sum(double a, double b) {
  constexpr double slack = 1e-6;
  const double gap = std::abs(a - b);
  return std::max(a, b) + slack + (gap > 24 ? 0 : std::log2(1 + std::exp2(-gap)));
}

/// The steps of work in one operation at this precision.
std::size_t steps_at(std::size_t bits) {
  const std::size_t words = bits / 64;
  return 20 + words * static_cast<std::size_t>(std::sqrt(words)) / 4;
}

mpz_class whole(const Rational& value) { return to_mpq(value).get_num(); }

mpz_class power_modulo(const mpz_class& base, const mpz_class& exponent, const mpz_class& prime) {
  mpz_class result;
  mpz_powm(result.get_mpz_t(), base.get_mpz_t(), exponent.get_mpz_t(), prime.get_mpz_t());
  return result;
}

mpz_class reciprocal(const mpz_class& value, const mpz_class& prime) {
  return power_modulo(value, -1, prime);
}

/// A prime of 128 bits that is one more than a multiple of `order`.
mpz_class prime_for(const mpz_class& order) {
  const mpz_class arbitrary("B7E151628AED2A6ABF7158809CF4F3C7", 16);  // The digits of e.
  mpz_class candidate = arbitrary / order * order + 1;
  while (mpz_probab_prime_p(candidate.get_mpz_t(), 24) == 0) candidate += order;
  return candidate;
}

mpz_class root_of_unity(const mpz_class& order, const mpz_class& prime) {
  std::vector<mpz_class> factors;  // The prime factors below a million, and what is left.
  mpz_class rest = order;
  for (long factor = 2; factor < 1'000'000 && factor * factor <= rest; ++factor) {
    if (rest % factor == 0) factors.emplace_back(factor);
    while (rest % factor == 0) rest /= factor;
  }
  if (rest > 1) factors.push_back(rest);
  for (mpz_class base = 2;; ++base) {
    mpz_class root = power_modulo(base, (prime - 1) / order, prime);
    const auto returns_early = [&](const mpz_class& factor) {
      return power_modulo(root, order / factor, prime) == 1;
    };
    if (none_of(factors, returns_early)) return root;
  }
}

}  // namespace

Enclosure::Enclosure(const Rational& value, std::size_t bits)
    : middle_(to_mpq(value), bits), log_error_(log_rounding(log_middle())) {}

Enclosure::Enclosure(mpf_class middle, double log_error)
    : middle_(std::move(middle)), log_error_(std::clamp(log_error, -boundless, boundless)) {
  spend(steps_at(bits()));
  // Digits that mean nothing are dropped, or their exponent could eventually overflow.
  if (log_error_ > log_middle() + 64) {
    log_error_ = log_size();
    middle_ = 0;
  }
}

Enclosure Enclosure::cosine(const Rational& degrees, std::size_t bits) {
  spend(100 * steps_at(bits));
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

double Enclosure::log_size() const { return log_sum(log_middle(), log_error_); }

Enclosure Enclosure::scaled(std::int64_t exponent) const {
  const double negligible = -2 * static_cast<double>(bits());
  const auto shift = static_cast<double>(exponent);
  mpf_class middle(0, bits());
  if (log_size() + shift < negligible) return {std::move(middle), negligible};
  middle = exponent >= 0 ? mpf_class(middle_ << exponent) : mpf_class(middle_ >> -exponent);
  return {std::move(middle), log_sum(log_error_, log_rounding(log_middle())) + shift};
}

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

Element::Element(Field& field, mpz_class residue, Enclosure enclosure)
    : field_(&field), residue_(std::move(residue)), enclosure_(std::move(enclosure)) {
  spend(10);
  mpz_mod(residue_.get_mpz_t(), residue_.get_mpz_t(), field.prime().get_mpz_t());
  if (is_zero()) enclosure_ = Enclosure(0, field.bits());
}

Element operator+(const Element& a, const Element& b) {
  spend(10);
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
  return {a.field(), a.residue_ + b.residue_, a.enclosure_ + b.enclosure_};
}

Element operator*(const Element& a, const Element& b) {
  spend(10);
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? a : b;
  return {a.field(), a.residue_ * b.residue_, a.enclosure_ * b.enclosure_};
}

Element operator/(const Element& a, const Element& b) {
  return a * Element(b.field(), reciprocal(b.residue_, b.field().prime()), inverse(b.enclosure_));
}

Field::Field(const Rational& angle, std::size_t bits)
    : bits_(bits),
      order_(360 / gcd(angle, 90)),
      prime_(prime_for(whole(order_))),
      root_(root_of_unity(whole(order_), prime_)) {}

Element Field::number(const Rational& value) {
  const mpq_class exact = to_mpq(value);
  mpz_class residue = exact.get_num();
  if (!value.is_integer()) residue *= reciprocal(exact.get_den(), prime_);
  return {*this, std::move(residue), Enclosure(value, bits_)};
}

const Vector2<Element>& Field::direction(const Rational& degrees) {
  if (const auto* known = lookup(directions_, degrees)) return *known;
  const auto cosine = [&](const Rational& angle) {
    const mpz_class turn = power_modulo(root_, whole(angle * order_ / 360), prime_);
    return Element(*this, (turn + reciprocal(turn, prime_)) * reciprocal(2, prime_),
                   Enclosure::cosine(angle, bits_));
  };
  const Vector2<Element> unit{cosine(degrees), cosine(within_circle(degrees - 90))};
  return directions_.emplace(degrees, unit).first->second;
}

}  // namespace showwork::fractal_dim
