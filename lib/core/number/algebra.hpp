#pragma once

#include "core/number/expression.hpp"
#include "core/number/linear.hpp"

// Expressions whose value is a vector, a polynomial or a quaternion. These throw Error.

namespace showwork {

/// The coefficient of each product of variables, whose letters are sorted: "tt" for t², and "" for
/// the constant. None is 0. The letters i, j and k multiply as a quaternion's units do.
using Polynomial = std::map<std::string, Number>;

/// A polynomial for each coordinate, or only one if the expression has no list. A list within a
/// list, as in `(1, (2, 3, 4))`, is spread out. `slack` is as for `evaluate`.
std::vector<Polynomial> expand(const Expression& expression, double slack = 0);

/// The coefficients of these terms. Nothing if it has any other.
std::optional<Vector> coefficients_in(const Polynomial& polynomial,
                                      const std::vector<std::string>& terms);

}  // namespace showwork
