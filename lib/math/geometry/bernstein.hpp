#pragma once

#include "core/number/linear.hpp"

// The Bernstein polynomials Bᵢ(t) = C(n, i) (1 − t)ⁿ⁻ⁱ tⁱ, which weigh the control points of Bézier
// curves and patches.

namespace showwork {

/// C(n, 0) to C(n, n).
Vector binomials(std::size_t n);

/// B₀(t) to Bₙ(t).
Vector bernstein(std::size_t degree, const Number& t);
/// Their derivatives. The degree is at least 1.
Vector bernstein_slopes(std::size_t degree, const Number& t);
/// Column i holds the coefficients of Bᵢ, highest power first.
Matrix bernstein_matrix(std::size_t degree);

/// The sum of the points, each times its weight. There is at least one.
Vector blend(const Vector& weights, const std::vector<Vector>& points);

/// The rounds of de Casteljau's method: the control points first, and last the curve's point alone.
template <class Place, class Scalar>
std::vector<std::vector<Place>> de_casteljau(std::vector<Place> points, const Scalar& t) {
  std::vector<std::vector<Place>> rounds{points};
  while (points.size() > 1) {
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
      points[i] = (1 - t) * points[i] + t * points[i + 1];
    }
    points.pop_back();
    rounds.push_back(points);
  }
  return rounds;
}

}  // namespace showwork
