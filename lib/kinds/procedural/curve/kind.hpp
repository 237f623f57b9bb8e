#pragma once

#include "kinds/framework/toolkit.hpp"
#include "math/geometry/bernstein.hpp"

namespace showwork::curve {

enum class Form { linear, hermite, bezier, cubic };

inline constexpr auto forms = keywords<Form>({{"linear", Form::linear},
                                              {"hermite", Form::hermite},
                                              {"bezier", Form::bezier},
                                              {"cubic", Form::cubic}});

struct Curve {
  Form form;
  std::vector<Vector> points;
  /// Only a Hermite curve has tangents.
  std::vector<Vector> tangents;

  std::size_t degree() const { return points.size() + tangents.size() - 1; }
  std::size_t dimensions() const { return points.front().size(); }
  /// The points and then the tangents, one in each row.
  Matrix geometry() const;
};

struct Instance {
  Curve curve;
  std::optional<Number> t;
};

struct Answers {
  Answer<Matrix, "matrix"> matrix;
  Answer<std::vector<Vector>, "coefficients"> coefficients;
  Answer<Vector, "point"> point;
  Answer<Vector, "tangent"> tangent;
};

/// A point on a curve, and the derivative there.
struct Motion {
  Vector point;
  Vector tangent;
};

/// The matrix that turns the geometry into the coefficients, highest power first.
Matrix basis_matrix(const Curve& curve);
/// The inverse of the basis matrix, with a row for each condition that the curve meets. It must not
/// be a Bézier curve.
Matrix conditions(const Curve& curve);
Matrix coefficients_of(const Curve& curve);
Motion motion_at(const Curve& curve, const Number& t);
Motion motion_at(const Matrix& coefficients, const Number& t);

/// "a·t³ + b·t² + c·t + d".
Text general_polynomial(std::size_t degree);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::curve
