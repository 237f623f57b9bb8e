#include "kinds/procedural/fractal_dim/field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/base/error.hpp"
#include "core/number/gmp.hpp"
#include "kinds/procedural/fractal_dim/limits.hpp"
#include "kinds/procedural/fractal_dim/turtle.hpp"

namespace showwork::fractal_dim {
namespace {

mpz_class whole(const Rational& value) { return to_mpq(value).get_num(); }

mpz_class power(const mpz_class& base, const mpz_class& exponent, const mpz_class& prime) {
  mpz_class result;
  mpz_powm(result.get_mpz_t(), base.get_mpz_t(), exponent.get_mpz_t(), prime.get_mpz_t());
  return result;
}

mpz_class reciprocal(const mpz_class& value, const mpz_class& prime) {
  return power(value, -1, prime);
}

/// A prime of 128 bits that is one more than a multiple of `order`.
mpz_class prime_for(const mpz_class& order) {
  const mpz_class arbitrary("B7E151628AED2A6ABF7158809CF4F3C7", 16);  // The digits of e.
  mpz_class candidate = arbitrary / order * order + 1;
  while (mpz_probab_prime_p(candidate.get_mpz_t(), 24) == 0) candidate += order;
  return candidate;
}

/// The prime factors below a million, and what is left.
std::vector<mpz_class> factors_of(mpz_class value) {
  std::vector<mpz_class> factors;
  for (long factor = 2; factor < 1'000'000 && factor * factor <= value; ++factor) {
    if (value % factor == 0) factors.emplace_back(factor);
    while (value % factor == 0) value /= factor;
  }
  if (value > 1) factors.push_back(value);
  return factors;
}

mpz_class root_of_unity(const mpz_class& order, const mpz_class& prime) {
  const std::vector<mpz_class> factors = factors_of(order);
  for (mpz_class base = 2;; ++base) {
    mpz_class root = power(base, (prime - 1) / order, prime);
    const auto returns_early = [&](const mpz_class& factor) {
      return power(root, order / factor, prime) == 1;
    };
    if (std::ranges::none_of(factors, returns_early)) return root;
  }
}

}  // namespace

Element::Element(Field& field, mpz_class residue, Enclosure enclosure)
    : field_(&field), residue_(std::move(residue)), enclosure_(std::move(enclosure)) {
  field.count_operations(1);
  mpz_mod(residue_.get_mpz_t(), residue_.get_mpz_t(), field.prime_.get_mpz_t());
  if (is_zero()) enclosure_ = Enclosure(0, field.bits_);
}

Element operator-(const Element& a) { return {a.field(), -a.residue_, -a.enclosure_}; }

Element operator+(const Element& a, const Element& b) {
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
  return {a.field(), a.residue_ + b.residue_, a.enclosure_ + b.enclosure_};
}

Element operator*(const Element& a, const Element& b) {
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? a : b;
  return {a.field(), a.residue_ * b.residue_, a.enclosure_ * b.enclosure_};
}

Element operator/(const Element& a, const Element& b) {
  return a * Element(b.field(), reciprocal(b.residue_, b.field().prime()), inverse(b.enclosure_));
}

Field::Field(const Rational& angle, std::size_t bits, double& spent)
    : bits_(bits),
      operation_cost_(0.9 + 0.1 * std::pow(static_cast<double>(bits) / 512, 1.6)),
      spent_(&spent),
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
  if (const auto known = directions_.find(degrees); known != directions_.end()) {
    return known->second;
  }
  Vector2<Element> unit{cosine(degrees), cosine(within_circle(degrees - 90))};
  return directions_.emplace(degrees, std::move(unit)).first->second;
}

Element Field::cosine(const Rational& degrees) {
  constexpr std::size_t cost = 50;
  count_operations(cost);
  const mpz_class turn = power(root_, whole(degrees * order_ / 360), prime_);
  return {*this, (turn + reciprocal(turn, prime_)) * reciprocal(2, prime_),
          Enclosure::cosine(degrees, bits_)};
}

void Field::count_operations(std::size_t count) {
  *spent_ += static_cast<double>(count) * operation_cost_;
  if (*spent_ <= limits::operations) return;
  throw Error(
      "finding how fast this L-system grows passes the limit on arithmetic; use fewer symbols, or "
      "rules that end on the heading they begin with");
}

}  // namespace showwork::fractal_dim
