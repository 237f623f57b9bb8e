#include "kinds/procedural/curve/kind.hpp"

namespace showwork::curve {
namespace {

constexpr std::string_view example = R"({
  "kind": "curve",
  "title": "A cubic Bezier curve",
  "type": "bezier",
  "points": [[0, 0], [1, 4], [6, 5], [8, 1]],
  "t": "1/3"
}
)";

std::vector<LegacyAnswer> answers() {
  return {
      {"matrix", shape::matrix(), "It takes the points, then the tangents, to the coefficients."},
      {"coefficients", shape::list(shape::vector()),
       "A vector for each power of t, highest first, even if it is zero."},
      {"point", shape::vector(), "The curve's point at `t`."},
      {"tangent", shape::vector(), "Its derivative there, not scaled."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  const Curve& curve = instance.curve;
  if (steps != nullptr) narrate(instance, *steps);
  Findings findings;
  findings.answer("matrix", basis_matrix(curve.form, curve.degree()));
  findings.answer("coefficients", coefficients_of(curve));
  if (instance.t) {
    const Motion motion = motion_at(curve, *instance.t);
    findings.answer("point", motion.point);
    findings.answer("tangent", motion.tangent);
  }
  return findings;
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "curve",
      .subject = "Procedural geometry",
      .summary = "Expand and evaluate a linear, Hermite, Bezier or interpolating cubic curve",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::curve
