#include "kinds/procedural/curve/kind.hpp"

namespace showwork::curve {
namespace {

/// tⁿ down to 1.
Vector powers(std::size_t degree, const Number& t) {
  Vector result = Vector::basis(degree + 1, degree);
  for (std::size_t i = degree; i-- > 0;) result[i] = t * result[i + 1];
  return result;
}

/// The derivatives of those powers.
Vector power_slopes(std::size_t degree, const Number& t) {
  Vector result = powers(degree - 1, t).resized(degree + 1);
  for (std::size_t i = 0; i < degree; ++i) result[i] *= degree - i;
  return result;
}

}  // namespace

Matrix Curve::geometry() const {
  Matrix geometry{points};
  append(geometry.rows, tangents);
  return geometry;
}

Matrix basis_matrix(const Curve& curve) {
  switch (curve.form) {
    case Form::hermite: return {{{2, -2, 1, 1}, {-3, 3, -2, -1}, {0, 0, 1, 0}, {1, 0, 0, 0}}};
    case Form::cubic:
      return {{Vector{-9, 27, -27, 9} / 2, Vector{18, -45, 36, -9} / 2, Vector{-11, 18, -9, 2} / 2,
               Vector{1, 0, 0, 0}}};
    default: return bernstein_matrix(curve.degree());
  }
}

Matrix conditions(const Curve& curve) {
  const std::size_t last = curve.points.size() - 1;
  return {mapped_up_to(curve.degree() + 1, [&](std::size_t i) {
    return i <= last ? powers(curve.degree(), Number(i) / last)
                     : power_slopes(curve.degree(), i - last - 1);
  })};
}

Matrix coefficients_of(const Curve& curve) { return basis_matrix(curve) * curve.geometry(); }

Motion motion_at(const Curve& curve, const Number& t) {
  if (curve.form != Form::bezier) return motion_at(coefficients_of(curve), t);
  // At a high degree the powers nearly cancel, so an approximate t would lose all its digits.
  return {blend(bernstein(curve.degree(), t), curve.points),
          blend(bernstein_slopes(curve.degree(), t), curve.points)};
}

Motion motion_at(const Matrix& coefficients, const Number& t) {
  const std::size_t degree = coefficients.size() - 1;
  return {blend(powers(degree, t), coefficients.rows),
          blend(power_slopes(degree, t), coefficients.rows)};
}

Answers solve(const Instance& instance) {
  const auto& [curve, t] = instance;
  if (!t) return {basis_matrix(curve), coefficients_of(curve).rows};
  const auto [point, tangent] = motion_at(curve, *t);
  return {basis_matrix(curve), coefficients_of(curve).rows, point, tangent};
}

}  // namespace showwork::curve
