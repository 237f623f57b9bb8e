// What is asked, and how it is marked.

#include <algorithm>
#include <array>
#include <iterator>

#include "kinds/framework/legacy.hpp"
#include "kinds/procedural/curve/kind.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/scan.hpp"
#include "marking/judges/worked_out.hpp"
#include "output/solution/places.hpp"

namespace showwork::curve {
namespace {

Text matrix_wanted(const Curve& curve) {
  return compose("matrix that takes {} to the coefficients, highest power first",
                 curve.form == Form::hermite ? "$p₀$, $p₁$, $v₀$ and $v₁$, in that order,"
                                             : "the points, in order,");
}

Part coefficients_part(const Curve& curve) {
  constexpr std::array<std::string_view, 3> examples{
      "7, -9, 0, 11", "(7, 0), (-9, 1), (0, 8), (11, 2)", "(7, 0, 1), (-9, 1, 0), (11, 2, 6)"};
  const Follow from_matrix{.from = {"matrix"},
                           .derive = [&curve](const Record& own) -> std::optional<Value> {
                             return own[0].value.matrix() * curve.geometry();
                           },
                           .is_attempt =
                               [&curve](const Record& own) {
                                 return looks_worked_out(own[0].value,
                                                         basis_matrix(curve.form, curve.degree()));
                               }};
  return {
      .name = "coefficients",
      .points = curve.degree() == 1 ? 2 : 4,
      .ask = compose("The coefficients of $p(t) = {}$, highest power first.",
                     general_polynomial(curve.degree())),
      .example = examples.at(curve.dimensions() - 1),
      .aliases = {"coeffs", "coefs", "p(t)"},
      .read = [&curve](std::string_view text,
                       const Lexicon& lexicon) { return read_coefficients(text, curve, lexicon); },
      .tidy = [&curve](const Value& given) { return tidy_coefficients(given, curve); },
      .judge = judge::worked_positions("coefficient"),
      .follows = {from_matrix}};
}

/// For the point or the tangent.
Part motion_part(const Curve& curve, const Number& t, Vector Motion::* which) {
  constexpr std::array<std::string_view, 3> examples{"7/9", "(7/9, -11)", "(7/9, -11, 0.35)"};
  const Follow from_coefficients{.from = {"coefficients"},
                                 .derive = [t, which](const Record& own) -> std::optional<Value> {
                                   return motion_at(own[0].value.matrix(), t).*which;
                                 },
                                 .is_attempt =
                                     [&curve](const Record& own) {
                                       return looks_worked_out(own[0].value,
                                                               coefficients_of(curve));
                                     }};
  Part part{.example = examples.at(curve.dimensions() - 1), .follows = {from_coefficients}};
  if (curve.dimensions() == 1) {
    // So that a comma is a decimal comma.
    part.read = [](std::string_view text, const Lexicon&) {
      return attempt([&] { return Value(Vector{read_number(text)}); });
    };
  }
  return part;
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  const Curve& curve = instance.curve;
  std::vector<Demand> demands{
      {"matrix", compose("Give the {}.", matrix_wanted(curve))},
      {"coefficients",
       compose("Write the curve as $p(t) = {}$, and give the coefficients, highest power first.",
               general_polynomial(curve.degree()))}};
  if (instance.t) {
    demands.push_back({"point", compose("Find the point $p({})$.", *instance.t)});
    demands.push_back(
        {"tangent", compose("Find the tangent $p′({})$. Do not scale it.", *instance.t)});
  }
  Question result{.task = task_of(asked, std::move(demands)),
                  .figure = question_figure(curve),
                  .room = curve.degree() == 1 ? 6 : 16};
  state_curve(curve, result.data);
  return result;
}

Questionnaire questionnaire(const Instance& instance) {
  const Curve& curve = instance.curve;
  Questionnaire result{.parts = {{.name = "matrix",
                                  .ask = compose("The {}, row by row.", matrix_wanted(curve)),
                                  .example = "[[5, 7], [0, -4]]",
                                  .aliases = {"M", "basis matrix"}},
                                 coefficients_part(curve)}};
  if (!instance.t) return result;

  // Where the curve meets its data, the question has given the answer.
  const Number& t = *instance.t;
  const bool at_end = t == 0 || t == 1;
  const bool at_third = t == Rational(1, 3) || t == Rational(2, 3);
  Part& point = result.parts.emplace_back(motion_part(curve, t, &Motion::point));
  point.name = "point";
  point.points = at_end || (curve.form == Form::cubic && at_third) ? 0 : 2;
  point.ask = compose("The point $p({})$.", t);
  point.aliases = calls_of("p", {t});
  point.aliases.insert(point.aliases.end(), {"p", "position"});

  Part& tangent = result.parts.emplace_back(motion_part(curve, t, &Motion::tangent));
  tangent.name = "tangent";
  tangent.points = at_end && curve.form == Form::hermite ? 0 : 2;
  tangent.ask = compose("The derivative $p′({})$, not scaled.", t);
  tangent.aliases = calls_of("p'", {t});
  std::ranges::copy(calls_of("p′", {t}), std::back_inserter(tangent.aliases));
  tangent.aliases.insert(tangent.aliases.end(), {"p'", "p'(t)", "derivative", "velocity"});
  return result;
}

}  // namespace showwork::curve
