#include "kinds/procedural/curve/kind.hpp"

namespace showwork::curve {
namespace {

struct Options {
  Form form = Form::bezier;
  std::size_t degree = 3;
  std::size_t dimensions = 2;
};

/// The points go from left to right, so that the curve does not cross itself.
std::vector<Vector> random_points(const Options& options, Random& random) {
  // Even coordinates keep the interpolating cubic's coefficients whole.
  const int unit = options.form == Form::cubic ? 2 : 1;
  const std::size_t fixed_count = options.form == Form::cubic ? 4 : 2;
  const std::size_t count = options.form == Form::bezier ? options.degree + 1 : fixed_count;
  const int stride = count == 2 ? 3 : 1;
  std::vector<Vector> points(count, Vector::zero(options.dimensions));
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

std::optional<Draft> draft(Random& random, const Options& options) {
  Curve curve{options.form, random_points(options, random)};
  const auto slope = [&](std::size_t /*axis*/) { return Number(3 * random.nonzero(3)); };
  while (options.form == Form::hermite && curve.tangents.size() < 2) {
    curve.tangents.emplace_back(mapped_up_to(options.dimensions, slope));
  }
  const Rational near(1, options.form == Form::cubic ? 4 : 3);
  const Rational t = random.one_in(2) ? near : 1 - near;
  const auto has_zero = [](const Vector& row) { return has(row, 0); };
  if (any_of(coefficients_of(curve).rows, has_zero)) return std::nullopt;
  if (has_zero(motion_at(curve, t).tangent)) return std::nullopt;
  // The control polygon must turn by 30° or more at each inner point, and cos² 30° is 3/4.
  for (std::size_t i = 2; i < curve.points.size() && options.dimensions > 1; ++i) {
    const Vector in = curve.points[i - 1] - curve.points[i - 2];
    const Vector out = curve.points[i] - curve.points[i - 1];
    if (4 * pow(dot(in, out), 2) > 3 * squared_length(in) * squared_length(out)) return {};
  }

  // For each Form, in order.
  constexpr std::array own_mistakes{"end-as-direction", "data-interleaved", "no-binomials",
                                    "as-bezier"};
  Record file{{"type", std::string(forms[options.form])},
              {"points", list_of(curve.points, place_value)}};
  if (!curve.tangents.empty()) file.push_back({"tangents", list_of(curve.tangents, place_value)});
  file.push_back({"t", t});
  const char* own_mistake = own_mistakes.at(static_cast<std::size_t>(options.form));
  return Draft{file, {own_mistake, "lowest-power-first", "from-the-far-end"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("type", &Options::form, forms, "The type of curve.");
  k.option("degree", &Options::degree, {2, 5}, "The degree of a Bezier curve.");
  k.then([degree = k.all().back()](Node given, const Options& chosen) {
    if (chosen.form != Form::bezier) forbid(given, {degree}, R"(unless `type` is "bezier")");
  });
  k.option("dimensions", &Options::dimensions, {1, 3}, "The number of coordinates of each point.");
  return generator_of(k, draft);
}

}  // namespace showwork::curve
