#include "kinds/collisions/hit_test/stretch.hpp"

#include <algorithm>

#include "core/number/functions.hpp"

namespace showwork::hit_test {
namespace {

int sign_of_root_term(const Bound& x) { return x.radicand == 0 ? 0 : x.factor.sign(); }
Number square_of_root_term(const Bound& x) { return x.factor * x.factor * x.radicand; }

int sign_of_bound(const Bound& x) {
  const int first = x.base.sign();
  const int second = sign_of_root_term(x);
  if (first * second >= 0) return first != 0 ? first : second;
  return first * (x.base * x.base - square_of_root_term(x)).sign();
}

}  // namespace

Number Bound::value() const { return factor == 0 ? base : base + factor * sqrt(radicand); }

std::weak_ordering compare(const Bound& a, const Bound& b) {
  const Number x = a.value();
  const Number y = b.value();
  if (x.is_exact() && y.is_exact()) return x <=> y;

  // With b's root alone on the right, the two sides compare as their squares do.
  const Bound left{a.base - b.base, a.factor, a.radicand};
  const int sign = sign_of_bound(left);
  if (sign == 0 || sign != sign_of_root_term(b)) return sign <=> sign_of_root_term(b);
  const Bound excess{left.base * left.base + square_of_root_term(a) - square_of_root_term(b),
                     2 * left.base * a.factor, a.radicand};
  return sign * sign_of_bound(excess) <=> 0;
}

Stretch Stretch::between(const Number& one, const Number& other) {
  return {Sort::bounded, {std::min(one, other)}, {std::max(one, other)}};
}

Stretch common(const Stretch& a, const Stretch& b) {
  if (a.is_empty() || b.sort == Stretch::Sort::always) return a;
  if (b.is_empty() || a.sort == Stretch::Sort::always) return b;
  const Bound& from = std::is_gt(compare(b.from, a.from)) ? b.from : a.from;
  const Bound& to = std::is_lt(compare(b.to, a.to)) ? b.to : a.to;
  return std::is_gt(compare(from, to)) ? Stretch() : Stretch{Stretch::Sort::bounded, from, to};
}

Stretch Quadratic::where_not_positive() const {
  if (a == 0) return Stretch::all_or_nothing(c <= 0);
  const Number radicand = discriminant();
  if (radicand < 0) return {};
  const Number factor = 1 / (2 * a);
  return {
      Stretch::Sort::bounded, {-b * factor, -factor, radicand}, {-b * factor, factor, radicand}};
}

}  // namespace showwork::hit_test
