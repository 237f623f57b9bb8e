#pragma once

#include <cstddef>
#include <optional>

#include "core/number/number.hpp"
#include "kinds/procedural/fractal_dim/polynomial.hpp"

namespace showwork::fractal_dim {

/// How fast a sequence grows when it is sampled every `stride` generations: the largest root of
/// `polynomial` has the absolute value rate^stride.
struct Rate {
  Polynomial polynomial;
  std::size_t stride = 1;
  Rational log;  // Of the rate, to base 2, as precise as `log_radius`.
};

/// The rate: exact if a closed form has its digits and is a root too, and otherwise approximate.
/// It is an algebraic integer, and `bound` is at least as large as each of its conjugates.
Number value_of(const Rate& rate, std::size_t bound);

/// The fraction D, with small terms, for which `count` = `size`^D, if there is one. The
/// stride of `count` must divide that of `size`. Throws Imprecise.
std::optional<Rational> rational_exponent(const Rate& count, const Rate& size);

}  // namespace showwork::fractal_dim
