#include "kinds/animation/skeleton/cosine_sum.hpp"

#include "core/number/functions.hpp"

namespace showwork::skeleton {
namespace {

constexpr std::size_t most_terms = 24;

bool is_exactly_zero(const Number& value) { return value.is_rational() && value == 0; }

}  // namespace

CosineSum CosineSum::cosine(const Number& degrees) {
  if (!degrees.is_rational()) return cos_degrees(degrees);
  CosineSum result;
  result.add(degrees.rational(), 1);
  return result;
}

void CosineSum::add(Rational degrees, Number coefficient) {
  if (is_exactly_zero(coefficient)) return;
  degrees = abs(degrees - 360 * round(degrees / 360));
  if (degrees > 90) {
    degrees = 180 - degrees;
    coefficient = -coefficient;
  }
  if ((degrees / 15).is_integer()) {
    constant_ += coefficient * cos_degrees(degrees);
    return;
  }
  Number& total = terms_[degrees];
  total += coefficient;
  if (is_exactly_zero(total)) terms_.erase(degrees);
}

CosineSum CosineSum::settled() && {
  const bool exact = constant_.is_exact() &&
                     all_of(terms_, [](const auto& term) { return term.second.is_exact(); });
  if (exact && terms_.size() <= most_terms) return std::move(*this);
  return value();
}

/// Angles that differ by a multiple of 15° are not independent: cos 20° = cos 40° + cos 80°. So
/// each is written as such a multiple and a rest r, and the factors of cos r and sin r are summed.
bool CosineSum::terms_cancel() const {
  std::map<Rational, std::pair<Number, Number>> by_rest;
  for (const auto& [degrees, coefficient] : terms_) {
    const Rational usual = 15 * round(degrees / 15);
    const Rational rest = degrees - usual;
    auto& [of_cosine, of_sine] = by_rest[abs(rest)];
    const Number across = -rest.sign() * coefficient * sin_degrees(usual);
    of_cosine += coefficient * cos_degrees(usual);
    if (abs(rest) == Rational(15, 2)) {
      of_cosine += across * (1 - cos_degrees(15)) / sin_degrees(15);  // tan 7.5°
    } else {
      of_sine += across;
    }
  }
  return all_of(by_rest, [](const auto& rest) {
    return is_exactly_zero(rest.second.first) && is_exactly_zero(rest.second.second);
  });
}

Number CosineSum::value() const {
  Number rest;
  for (const auto& [degrees, coefficient] : terms_) rest += coefficient * cos_degrees(degrees);
  return rest.rough().sure_sign() == 0 && terms_cancel() ? constant_ : constant_ + rest;
}

CosineSum operator+(CosineSum a, const CosineSum& b) {
  a.constant_ += b.constant_;
  for (const auto& [degrees, coefficient] : b.terms_) a.add(degrees, coefficient);
  return std::move(a).settled();
}

CosineSum operator*(const CosineSum& a, const CosineSum& b) {
  if (!a.constant_.is_exact() || !b.constant_.is_exact()) return a.value() * b.value();
  CosineSum product = a.constant_ * b.constant_;
  for (const auto& [beta, y] : b.terms_) product.add(beta, a.constant_ * y);
  for (const auto& [alpha, x] : a.terms_) {
    product.add(alpha, x * b.constant_);
    for (const auto& [beta, y] : b.terms_) {
      const Number half = x * y / 2;
      product.add(alpha + beta, half);
      product.add(alpha - beta, half);
    }
  }
  return std::move(product).settled();
}

}  // namespace showwork::skeleton
