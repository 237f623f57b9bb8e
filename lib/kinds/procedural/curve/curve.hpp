#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/number/linear.hpp"

namespace showwork::limits {
inline constexpr std::size_t bezier_degree = 64;
}  // namespace showwork::limits

namespace showwork::curve {

enum class Form { linear, hermite, bezier, cubic };

struct Curve {
  Form form;
  std::vector<Vector> points;
  /// Only a Hermite curve has any.
  std::vector<Vector> tangents;

  std::size_t degree() const { return points.size() + tangents.size() - 1; }
  std::size_t dimensions() const { return points.front().size(); }
  /// The points and then the tangents, a row each.
  Matrix geometry() const;
};

struct Instance {
  Curve curve;
  std::optional<Number> t;
};

/// tⁿ down to 1.
Vector powers(std::size_t degree, const Number& t);
/// Their derivatives.
Vector power_slopes(std::size_t degree, const Number& t);

/// Takes the geometry to the coefficients, highest power first.
Matrix basis_matrix(Form form, std::size_t degree);
/// Its inverse: the powers, or their slopes, where the curve meets each row of the geometry. Not
/// for a Bézier curve.
Matrix conditions(const Curve& curve);

Matrix coefficients_of(const Curve& curve);

/// A place on a curve, and the derivative there.
struct Motion {
  Vector point;
  Vector tangent;
};

Motion motion_at(const Curve& curve, const Number& t);
Motion motion_at(const Matrix& coefficients, const Number& t);

}  // namespace showwork::curve
