#include "math/geometry/bernstein.hpp"

namespace showwork {

Vector binomials(std::size_t n) {
  Vector row = Vector::basis(n + 1, 0);
  for (std::size_t i = 1; i <= n; ++i) row[i] = row[i - 1] * (n + 1 - i) / i;
  return row;
}

Vector bernstein(std::size_t degree, const Number& t) {
  Vector weights = binomials(degree);
  Number rising = 1;
  Number falling = 1;
  for (std::size_t i = 1; i <= degree; ++i) {
    weights[i] *= rising *= t;
    weights[degree - i] *= falling *= 1 - t;
  }
  return weights;
}

Vector bernstein_slopes(std::size_t degree, const Number& t) {
  const Vector lower = degree * bernstein(degree - 1, t);
  Vector slopes = (-lower).resized(degree + 1);
  for (std::size_t i = 0; i < degree; ++i) slopes[i + 1] += lower[i];
  return slopes;
}

Matrix bernstein_matrix(std::size_t degree) {
  const Vector outer = binomials(degree);
  Matrix matrix;
  for (std::size_t power = degree + 1; power-- > 0;) {
    Vector row = outer[power] * binomials(power);
    for (std::size_t i = (power + 1) % 2; i < power; i += 2) row[i] = -row[i];
    matrix.rows.push_back(row.resized(degree + 1));
  }
  return matrix;
}

Vector blend(const Vector& weights, const std::vector<Vector>& points) {
  Vector sum = Vector::zero(points.front().size());
  for (std::size_t i = 0; i < points.size(); ++i) sum += weights[i] * points[i];
  return sum;
}

}  // namespace showwork
