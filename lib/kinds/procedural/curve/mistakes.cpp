#include <algorithm>

#include "kinds/procedural/curve/kind.hpp"
#include "math/geometry/bernstein.hpp"

namespace showwork::curve {
namespace {

/// All the answers that come of a wrong matrix.
Method by_matrix(const Instance& instance, const Matrix& matrix) {
  const Matrix coefficients = matrix * instance.curve.geometry();
  Record answers{{"matrix", matrix}, {"coefficients", coefficients}};
  if (instance.t) {
    const Motion motion = motion_at(coefficients, *instance.t);
    answers.insert(answers.end(), {{"point", motion.point}, {"tangent", motion.tangent}});
  }
  return giving({std::move(answers)});
}

Matrix upside_down(Matrix matrix) {
  std::ranges::reverse(matrix.rows);
  return matrix;
}

Matrix without_binomials(std::size_t degree) {
  Matrix columns = transposed(bernstein_matrix(degree));
  const Vector factors = binomials(degree);
  for (std::size_t i = 0; i <= degree; ++i) columns[i] = columns[i] / factors[i];
  return transposed(columns);
}

Mistake mistake_of_form(const Instance& instance) {
  const std::size_t degree = instance.curve.degree();
  if (degree == 1) {
    return {"end-as-direction", "The line's direction is $p₁ − p₀$, not $p₁$.",
            by_matrix(instance, {{{0, 1}, {1, 0}}})};
  }
  switch (instance.curve.form) {
    case Form::hermite: {
      Matrix columns = transposed(basis_matrix(Form::hermite, degree));
      std::swap(columns[1], columns[2]);
      return {"data-interleaved", "The matrix takes both points first, and then both tangents.",
              by_matrix(instance, transposed(columns))};
    }
    case Form::cubic:
      return {"as-bezier",
              "That is the Bézier curve, which does not pass through the inner points.",
              by_matrix(instance, bernstein_matrix(degree))};
    default:
      return {"no-binomials", "Each weight has a binomial coefficient as a factor.",
              by_matrix(instance, without_binomials(degree))};
  }
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  const auto& [curve, t] = instance;
  const Matrix matrix = basis_matrix(curve.form, curve.degree());
  std::vector<Mistake> all{
      mistake_of_form(instance),
      {"lowest-power-first", "The powers are in reverse; the highest comes first.",
       giving({{{"matrix", upside_down(matrix)},
                {"coefficients", upside_down(coefficients_of(curve))}}})},
      {"matrix-transposed", "The matrix is transposed; each of its rows gives one coefficient.",
       by_matrix(instance, transposed(matrix))}};
  if (!t) return all;

  const Motion other = motion_at(curve, 1 - *t);
  all.push_back({"from-the-far-end",
                 "That runs the curve backwards; it starts at $p₀$ when $t = 0$.",
                 giving({{{"point", other.point}, {"tangent", other.tangent}},
                         {{"tangent", -other.tangent}}})});
  if (const Vector tangent = motion_at(curve, *t).tangent; !tangent.is_zero()) {
    all.push_back(
        {"tangent-scaled", "The direction is right, but the derivative has a length of its own.",
         giving({{{"tangent", tangent / curve.degree()}}, {{"tangent", unit(tangent)}}})});
  }
  return all;
}

}  // namespace showwork::curve
