#include "kinds/procedural/curve/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"

namespace showwork::curve {
namespace {

constexpr std::size_t highest_degree = 64;

struct CurveKeys : KeySet {
  Key form = required("type", forms.type(),
                      "linear: a line between 2 points. hermite: a cubic between 2 points, with "
                      "given tangents. bezier: a Bezier curve of any degree. cubic: the cubic that "
                      "passes through 4 points, at t = 0, 1/3, 2/3 and 1.");
  Key points = required(
      "points", type::list(type::coordinates(3)).with_at_least(2).with_at_most(highest_degree + 1),
      "Each point has one, two or three coordinates. A single coordinate needs no brackets.");
  Key tangents = optional("tangents", type::list(type::coordinates(3)),
                          "For a Hermite curve: its derivatives at t = 0 and at t = 1.");
};

Curve read_curve(Node problem, const CurveKeys& key) {
  const Node points = problem[key.points];
  const std::size_t dimensions = read_coordinates(points[0]).size();
  const auto read_vector = [&](Node item) { return read_coordinates(item, dimensions); };
  Curve curve{forms.read(problem[key.form]), mapped(points, read_vector)};
  const std::size_t needed = curve.form == Form::cubic ? 4 : 2;
  points.require(
      curve.form == Form::bezier || points.size() == needed,
      R"(this has {}, but the type {} takes exactly {}; for another number, use "bezier")",
      counted(points.size(), "point"), in_quotes(problem[key.form].text()), needed);
  if (curve.form == Form::hermite) {
    const Node tangents = problem[key.tangents];
    if (tangents.size() != 2) tangents.fail_as_not("2 tangents, one for each end");
    curve.tangents = mapped(tangents, read_vector);
  } else {
    forbid(problem, {key.tangents}, R"(unless `type` is "hermite")");
  }
  return curve;
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(&Instance::curve, read_curve);
  const auto read_t = [](Node t) { return read_parameters(t)[0]; };
  k.key("t", &Instance::t, type::number(), read_t,
        "The parameter at which to find the point and the tangent. It may be outside [0, 1].");

  k.answer(&Answers::matrix, 0,
           "Give the matrix that turns the given data into the coefficients, highest power first.",
           "[[5, 7], [0, -4]]", {"M", "basis matrix"})
      .how("Write it row by row.");
  k.answer(
      &Answers::coefficients, 4,
      "Write the curve as a polynomial in $t$, and give the coefficients, highest power first.", {},
      {"coeffs", "coefs", "p(t)"});
  k.answers_if("With `t`", &Instance::t);
  k.answer(&Answers::point, 2, "Find the point $p(t)$.", {}, {"p", "position"});
  k.answer(&Answers::tangent, 2, "Find the tangent $p′(t)$. Do not scale it.", {},
           {"p'", "p'(t)", "derivative", "velocity"});
  return k.build(generator());
}

}  // namespace showwork::curve
