#pragma once

#include "core/number/number.hpp"
#include "kinds/procedural/fractal_dim/field.hpp"

// How fast a sequence grows, if it obeys a linear recurrence.

namespace showwork::fractal_dim {

/// Coefficients from the highest power down. The first is 1 and the last is not 0: only its roots
/// matter here, and a root of 0 says nothing about growth.
using Polynomial = std::vector<Element>;

inline std::size_t degree(const Polynomial& polynomial) { return polynomial.size() - 1; }

/// The characteristic polynomial of the shortest linear recurrence that a sequence obeys, given at
/// least twice as many terms as that recurrence has (Berlekamp and Massey's method).
Polynomial recurrence_of(const std::vector<Element>& terms);

/// The logarithm to base 2 of the largest |z| among the roots, to within 2^-124; none if there are
/// no roots. Throws Imprecise.
std::optional<Rational> log_radius(const Polynomial& polynomial);

/// Whether two logarithms as precise as those of `log_radius` may be the same.
bool agree(const Rational& a, const Rational& b);

/// How fast a sequence grows when it is sampled every `stride` generations: the largest root of
/// `polynomial` has the absolute value rate^stride.
struct Rate {
  Polynomial polynomial;
  std::size_t stride = 1;
  Rational log;  // The logarithm of the rate to base 2, as precise as `log_radius`.
};

/// The rate: exact if a closed form has the same digits and is also a root, and otherwise
/// approximate. It is an algebraic integer, and `bound` is at least as large as each of its
/// conjugates.
Number value_of(const Rate& rate, std::size_t bound);

/// The fraction D, with small terms, for which `count` = `size`^D, if there is one. The
/// stride of `count` must divide the stride of `size`. Throws Imprecise.
std::optional<Rational> rational_exponent(const Rate& count, const Rate& size);

}  // namespace showwork::fractal_dim
