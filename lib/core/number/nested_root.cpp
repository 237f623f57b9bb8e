#include "core/number/nested_root.hpp"

#include "core/number/functions.hpp"

namespace showwork {
namespace {

int sign_of_root_term(const NestedRoot& x) { return x.radicand == 0 ? 0 : x.factor.sign(); }

Number square_of_root_term(const NestedRoot& x) { return x.factor * x.factor * x.radicand; }

}  // namespace

Number NestedRoot::value() const { return factor == 0 ? base : base + factor * sqrt(radicand); }

int NestedRoot::sign() const {
  const int first = base.sign();
  const int second = sign_of_root_term(*this);
  if (first * second >= 0) return first != 0 ? first : second;
  return first * (base * base - square_of_root_term(*this)).sign();
}

std::weak_ordering compare(const NestedRoot& a, const NestedRoot& b) {
  const Number x = a.value();
  const Number y = b.value();
  if ((x.is_exact() && y.is_exact()) || (x.rough() - y.rough()).sure_sign() != 0) return x <=> y;
  // With b's root alone on the right, the two sides compare as their squares do.
  const NestedRoot left{a.base - b.base, a.factor, a.radicand};
  const int sign = left.sign();
  if (sign == 0 || sign != sign_of_root_term(b)) return sign <=> sign_of_root_term(b);
  const NestedRoot excess{left.base * left.base + square_of_root_term(a) - square_of_root_term(b),
                          2 * left.base * a.factor, a.radicand};
  return sign * excess.sign() <=> 0;
}

}  // namespace showwork
