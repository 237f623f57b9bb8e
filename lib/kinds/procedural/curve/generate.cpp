
#include "kinds/procedural/curve/kind.hpp"

namespace showwork::curve {
namespace {

struct Options {
  Form form = Form::bezier;
  std::size_t degree = 0;
  std::size_t dimensions = 0;

  std::size_t points() const {
    if (form == Form::bezier) return degree + 1;
    return form == Form::cubic ? 4 : 2;
  }
};

/// The points go from left to right, so that the curve does not cross itself.
std::vector<Vector> random_points(const Options& options, Random& random) {
  // Even coordinates keep the interpolating cubic's coefficients whole.
  const int unit = options.form == Form::cubic ? 2 : 1;
  const int stride = options.points() == 2 ? 3 : 1;
  std::vector<Vector> points(options.points(), Vector::zero(options.dimensions));
  int across = random.between(-3, 0);
  for (Vector& point : points) {
    for (std::size_t axis = 0; axis < options.dimensions; ++axis) {
      point[axis] = unit * random.between(-3 / unit, 6 / unit);
    }
    across += random.between(2 * stride / unit, (3 * stride + 1) / unit);
    if (point.size() > 1) point[point.size() - 2] = unit * across;
  }
  return points;
}

Vector random_tangent(std::size_t dimensions, Random& random) {
  Vector tangent = Vector::zero(dimensions);
  for (std::size_t axis = 0; axis < dimensions; ++axis) tangent[axis] = 3 * random.nonzero(3);
  return tangent;
}

/// Whether the control polygon turns by 30° or more at each inner point.
bool turns_clearly(const std::vector<Vector>& points) {
  for (std::size_t i = 2; i < points.size() && points[i].size() > 1; ++i) {
    const Vector in = points[i - 1] - points[i - 2];
    const Vector out = points[i] - points[i - 1];
    // cos² 30° is 3/4.
    if (4 * pow(dot(in, out), 2) > 3 * squared_length(in) * squared_length(out)) return false;
  }
  return true;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  Curve curve{options.form, random_points(options, random)};
  while (options.form == Form::hermite && curve.tangents.size() < 2) {
    curve.tangents.push_back(random_tangent(options.dimensions, random));
  }
  const Rational near(1, options.form == Form::cubic ? 4 : 3);
  const Rational t = random.one_in(2) ? near : 1 - near;
  const auto has_zero = [](const Vector& row) { return std::ranges::count(row, 0) > 0; };
  if (any_of(coefficients_of(curve).rows, has_zero) || has_zero(motion_at(curve, t).tangent) ||
      !turns_clearly(curve.points)) {
    return std::nullopt;
  }

  // For each Form, in order.
  constexpr std::array own_mistakes{"end-as-direction", "data-interleaved", "no-binomials",
                                    "as-bezier"};
  const auto form = static_cast<std::size_t>(options.form);
  Draft result{{{"type", std::string(forms.entries.at(form).first)},
                {"points", list_of(curve.points, place_value)}},
               {own_mistakes.at(form), "lowest-power-first", "from-the-far-end"}};
  if (!curve.tangents.empty()) {
    result.problem.push_back({"tangents", list_of(curve.tangents, place_value)});
  }
  result.problem.push_back({"t", t});
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("type", &Options::form, forms, "The type of curve.").or_default(R"("bezier")");
  options.key("degree", &Options::degree, "The degree of a Bezier curve.")
      .between(2, 5)
      .or_default("3");
  options.then([degree = options.all().back()](Node given, const Options& chosen) {
    if (chosen.form != Form::bezier) forbid(given, {degree}, R"(unless `type` is "bezier")");
  });
  options.key("dimensions", &Options::dimensions, "The number of coordinates of each point.")
      .between(1, 3)
      .or_default("2");
  return generator_of(options, draft);
}

}  // namespace showwork::curve
