#include <algorithm>
#include <array>

#include "core/number/functions.hpp"
#include "kinds/procedural/curve/kind.hpp"
#include "output/solution/places.hpp"

namespace showwork::curve {
namespace {

struct OptionKeys : KeySet {
  Key form = defaulted("type", forms.type(), R"("bezier")", "The type of curve.");
  Key degree =
      defaulted("degree", type::integer().at_least(2).at_most(5), "3", "That of a Bezier curve.");
  Key dimensions = defaulted("dimensions", type::integer().at_least(1).at_most(3), "2",
                             "The coordinates of each point.");
};

struct Options {
  Form form;
  std::size_t points;
  std::size_t dimensions;
};

/// They go from left to right, so that the curve does not cross itself.
std::vector<Vector> random_points(const Options& options, Random& random) {
  // Even coordinates keep the interpolating cubic's coefficients whole.
  const int unit = options.form == Form::cubic ? 2 : 1;
  const int stride = options.points == 2 ? 3 : 1;
  std::vector<Vector> points(options.points, Vector::zero(options.dimensions));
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

/// Whether the control polygon turns plainly at each inner point, by 30° or more.
bool turns_plainly(const std::vector<Vector>& points) {
  for (std::size_t i = 2; i < points.size() && points[i].size() > 1; ++i) {
    const Vector in = points[i - 1] - points[i - 2];
    const Vector out = points[i] - points[i - 1];
    // cos² 30° is 3/4.
    if (4 * pow(dot(in, out), 2) > 3 * squared_length(in) * squared_length(out)) return false;
  }
  return true;
}

std::optional<Draft> draft(const Options& options, Random& random) {
  Curve curve{options.form, random_points(options, random)};
  while (options.form == Form::hermite && curve.tangents.size() < 2) {
    curve.tangents.push_back(random_tangent(options.dimensions, random));
  }
  const Rational near(1, options.form == Form::cubic ? 4 : 3);
  const Rational t = random.one_in(2) ? near : 1 - near;
  const auto has_zero = [](const Vector& row) { return std::ranges::count(row, 0) > 0; };
  if (std::ranges::any_of(coefficients_of(curve).rows, has_zero) ||
      has_zero(motion_at(curve, t).tangent) || !turns_plainly(curve.points)) {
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

Drafter drafter(Node given) {
  const auto& key = declared<OptionKeys>();
  Options options{forms.read(given[key.form]),
                  static_cast<std::size_t>(given[key.degree].integer()) + 1,
                  static_cast<std::size_t>(given[key.dimensions].integer())};
  if (options.form != Form::bezier) {
    forbid(given, {key.degree}, R"(unless `type` is "bezier")");
    options.points = options.form == Form::cubic ? 4 : 2;
  }
  return [options](Random& random) { return draft(options, random); };
}

}  // namespace

LegacyGenerator generator() {
  return {.options = []() -> const KeySet& { return declared<OptionKeys>(); }, .drafter = drafter};
}

}  // namespace showwork::curve
