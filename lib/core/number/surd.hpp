#pragma once

#include "core/number/ball.hpp"
#include "core/number/rational.hpp"

// Sums of square roots: the exact form inside a Number.

namespace showwork {

/// coefficient × √radicand. The radicand is a positive integer, and 1 if it would be a square.
struct Surd {
  Rational coefficient;
  Rational radicand;

  bool operator==(const Surd&) const = default;
};

/// √value, for a value above 0, with small square factors taken out of the root.
Surd root_of(const Rational& value);

Surd operator*(const Surd& a, const Surd& b);

/// Adds an irrational `term` to `sum`, which stays ordered by radicand with no two terms whose
/// ratio is rational. Such roots are linearly independent, so the sum is 0 only when it is empty.
void add_term(std::vector<Surd>& sum, Surd term);

/// A quick enclosure of the sum.
Ball enclose(std::span<const Surd> sum);

// These two raise their precision until the answer is sure. `sum` must not be empty.
int sign_of_sum(const Rational& rational, std::span<const Surd> sum);
double nearest_double(const Rational& rational, std::span<const Surd> sum);

}  // namespace showwork
