#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/number/rational.hpp"
#include "kinds/procedural/fractal_dim/field.hpp"

namespace showwork::fractal_dim {

/// Coefficients from the highest power down. The first is 1 and the last is not 0: a polynomial
/// stands here for its roots, and a root of 0 says nothing about growth.
using Polynomial = std::vector<Element>;

inline std::size_t degree(const Polynomial& polynomial) { return polynomial.size() - 1; }

/// The characteristic polynomial of the shortest linear recurrence that a sequence obeys, given at
/// least twice as many terms as that recurrence has (Berlekamp and Massey's method).
Polynomial recurrence_of(const std::vector<Element>& terms);

/// The polynomial whose roots are the different values of z^exponent, for the roots z.
Polynomial with_roots_raised(const Polynomial& polynomial, std::size_t exponent);

/// The polynomial whose roots are the different products of two roots. Each |z|² is among them.
Polynomial with_roots_paired(const Polynomial& polynomial);

Polynomial common_factor(Polynomial a, Polynomial b);

/// The logarithm to base 2 of the largest |z| among the roots, to within 2^-124; none if there are
/// no roots. Throws Imprecise.
std::optional<Rational> log_radius(const Polynomial& polynomial);

/// Whether two logarithms as precise as those of `log_radius` may be the same.
bool agree(const Rational& a, const Rational& b);

}  // namespace showwork::fractal_dim
