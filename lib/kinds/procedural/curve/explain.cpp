#include "kinds/procedural/curve/kind.hpp"

namespace showwork::curve {
namespace {

/// Above this degree, the working has no room for the matrices or for de Casteljau's rounds.
constexpr std::size_t highest_in_full = 6;
constexpr std::array<const char*, 3> axis_letters{"x", "y", "z"};

/// The polynomial in `variable` with these coefficients, highest power first.
Text polynomial(const Vector& coefficients, const Text& variable) {
  return combination(mapped(coefficients, [&](const Number& coefficient, std::size_t i) {
    return Term{coefficient, power(variable, coefficients.size() - 1 - i)};
  }));
}

Vector derivative(const Vector& coefficients) {
  Vector result = coefficients.resized(coefficients.size() - 1);
  for (std::size_t i = 0; i < result.size(); ++i) result[i] *= result.size() - i;
  return result;
}

void derive_from_conditions(const Curve& curve, Steps& steps) {
  steps.say(
      "Write $p(t) = {}${}. Each condition on the curve is a row of $A·C = G$, where $C$ holds the "
      "coefficients and $G$ holds the given data.",
      general_polynomial(curve.degree()),
      curve.form == Form::hermite ? ", so that $p′(t) = 3a·t² + 2b·t + c$" : "");
  const Text unknowns =
      curve.degree() == 1 ? array({{"a"}, {"b"}}) : array({{"a"}, {"b"}, {"c"}, {"d"}});
  const auto name_of_row = [points = curve.points.size()](std::size_t i) {
    return std::vector{i < points ? subscripted("p", i) : subscripted("v", i - points)};
  };
  steps.formula("{} {} = {}", conditions(curve), unknowns,
                array(mapped_up_to(curve.degree() + 1, name_of_row)));
  steps.say("So $C = M·G$, with");
  steps.formula("M = A⁻¹ = {}", basis_matrix(curve));
}

void derive_from_bernstein(std::size_t degree, Steps& steps) {
  steps.say(
      "The curve is the sum of $Bᵢ(t)·pᵢ$, where $Bᵢ(t)$ is $(1 − t)ⁿ⁻ⁱ·tⁱ$ times the binomial "
      "coefficient of $n$ and $i$, and $n = {}$.",
      degree);
  const Matrix matrix = bernstein_matrix(degree);
  const Matrix columns = transposed(matrix);
  for (std::size_t i = 0; i <= degree && degree <= highest_in_full; ++i) {
    const Term product{binomials(degree)[i], power("(1 − t)", degree - i) + power("t", i)};
    steps.formula("{}(t) = {}{}", subscripted("B", i),
                  when(i < degree && degree > 1, combination({product}) + " = "),
                  polynomial(columns[i], "t"));
  }
  steps.say(
      "Column $i$ of the matrix $M$ holds the coefficients of $Bᵢ$, highest power first. "
      "Multiplying $M$ by the points $G$ gives the curve's coefficients $C$.");
  if (degree <= highest_in_full) steps.formula("M = {}", matrix);
}

void explain_coefficients(const Curve& curve, const Matrix& coefficients, Steps& steps) {
  steps.section("The coefficients", {&Answers::coefficients, &Answers::point, &Answers::tangent});
  if (curve.degree() <= highest_in_full) {
    steps.formula("C = M·G = {} {} = {}", basis_matrix(curve), curve.geometry(), coefficients);
  }
  steps.say(
      "Each row of $C = M·G$ is for one power of $t$, and each column is for one coordinate.");
  const Matrix by_axis = transposed(coefficients);
  for (std::size_t axis = 0; axis < by_axis.size(); ++axis) {
    steps.formula("{}(t) = {}", axis_letters.at(axis), polynomial(by_axis[axis], "t"));
  }
}

/// "x(1/2) = 4(1/2)² + 1 = 2", without the middle part if it is constant or too long.
Text evaluation(const Text& function, const Vector& coefficients, const Number& t,
                const Number& result) {
  const bool varies = !coefficients.resized(coefficients.size() - 1).is_zero();
  const bool is_shown = varies && coefficients.size() <= highest_in_full + 1;
  const Text middle = "= " + polynomial(coefficients, compose("({})", t)) + " ";
  return compose("{}({}) {}{}", function, t, when(is_shown, middle), equals(result));
}

void explain_motion(const Motion& motion, const Matrix& coefficients, const Number& t,
                    Steps& steps) {
  const Matrix by_axis = transposed(coefficients);
  steps.section("The point", {&Answers::point});
  if (t < 0 || t > 1) {
    steps.say(
        "Because $t = {}$ is outside $[0, 1]$, the same polynomials extend the curve past its end.",
        t);
  }
  for (std::size_t axis = 0; axis < by_axis.size(); ++axis) {
    steps.formula("{}", evaluation(axis_letters.at(axis), by_axis[axis], t, motion.point[axis]));
  }
  steps.say("So $p({}) = {}$.", t, spelled(motion.point));

  steps.section("The tangent", {&Answers::tangent});
  steps.say("Differentiate each coordinate, and then substitute $t$.");
  for (std::size_t axis = 0; axis < by_axis.size(); ++axis) {
    const Text function = compose("{}′", axis_letters.at(axis));
    const Vector slope = derivative(by_axis[axis]);
    steps.formula("{}(t) = {}", function, polynomial(slope, "t"));
    steps.formula("{}", evaluation(function, slope, t, motion.tangent[axis]));
  }
  steps.say("So $p′({}) = {}$.{}", t, spelled(motion.tangent),
            motion.tangent.is_zero() ? " The point is at rest there." : "");
}

void explain_casteljau(const Curve& curve, const Number& t, Steps& steps) {
  const auto rounds = de_casteljau(curve.points, t);
  const std::size_t degree = curve.degree();
  steps.section("A check by de Casteljau's method", {&Answers::point, &Answers::tangent});
  steps.say(
      "Each round replaces each pair of neighbours $q$ and $r$ with $(1 − t)·q + t·r = {}·q + "
      "{}·r$, until one point is left.",
      factor(1 - t), factor(t));
  Table::Row header{"Round"};
  for (std::size_t i = 0; i <= degree; ++i) header.emplace_back(compose("Point {}", i));
  Table table(std::move(header));
  for (std::size_t round = 0; round <= degree; ++round) {
    if (round > 0) table.begin_frame();
    Table::Row row{round};
    append(row, each(rounds[round], spelled));
    table.add_row(std::move(row));
  }
  steps.add(std::move(table));
  steps.illustrate([&] { return casteljau_figure(curve, t); });
  const std::vector<Vector>& pair = rounds[degree - 1];
  steps.say(
      "This gives the same point. The tangent is $n$ times the difference between the two points "
      "of the previous round.");
  steps.formula("p′({}) = {}·({} − {}) = {}", t, degree, spelled(pair[1]),
                curve.dimensions() == 1 ? factor(pair[0][0]) : Text(pair[0]),
                spelled(degree * (pair[1] - pair[0])));
}

void state_curve(const Curve& curve, Steps& steps) {
  const std::vector<Text> points = each(curve.points, [](const Vector& point, std::size_t i) {
    return compose("${} = {}$", subscripted("p", i), spelled(point));
  });
  const Text all = listed(points, points.size());
  switch (curve.form) {
    case Form::linear:
      return steps.say("The line $p(t)$ runs from {} at $t = 0$ to {} at $t = 1$.", points[0],
                       points[1]);
    case Form::hermite:
      return steps.say(
          "The Hermite cubic $p(t)$ runs from {} at $t = 0$ to {} at $t = 1$. Its tangents there "
          "are $p′(0) = v₀ = {}$ and $p′(1) = v₁ = {}$.",
          points[0], points[1], spelled(curve.tangents[0]), spelled(curve.tangents[1]));
    case Form::bezier:
      return steps.say("The Bézier curve $p(t)$ of degree {} has the control points {}.",
                       curve.degree(), all);
    case Form::cubic:
      return steps.say(
          "The cubic $p(t)$ passes through {}, at $t = 0$, {}, {} and 1, in that order.", all,
          Rational(1, 3), Rational(2, 3));
  }
}

}  // namespace

Text general_polynomial(std::size_t degree) {
  constexpr std::array<const char*, 3> low{"$a·t + b$", "$a·t² + b·t + c$",
                                           "$a·t³ + b·t² + c·t + d$"};
  if (degree <= low.size()) return low.at(degree - 1);
  return compose("${}·{} + … + c₁·t + c₀$", subscripted("c", degree), power("t", degree));
}

Question question(const Instance& instance, const Asked& /*asked*/) {
  const Curve& curve = instance.curve;
  Question result{.figure = question_figure(curve), .room = curve.degree() == 1 ? 6 : 16};
  state_curve(curve, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [curve, t] = instance;
  steps.heading("The curve and its matrix");
  state_curve(curve, steps);
  steps.illustrate([&] { return curve_figure(instance); });
  const bool is_bezier = curve.form == Form::bezier;
  is_bezier ? derive_from_bernstein(curve.degree(), steps) : derive_from_conditions(curve, steps);
  const Matrix coefficients{*answers.coefficients};
  explain_coefficients(curve, coefficients, steps);
  if (!t) return;
  explain_motion({*answers.point, *answers.tangent}, coefficients, *t, steps);
  if (is_bezier && curve.degree() <= highest_in_full) explain_casteljau(curve, *t, steps);
}

}  // namespace showwork::curve
