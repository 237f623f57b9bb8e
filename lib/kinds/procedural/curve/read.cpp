#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/procedural/curve/kind.hpp"
#include "kinds/shared/readers/coordinates.hpp"

namespace showwork::curve {
namespace {

struct Keys : KeySet {
  Key form = required("type", forms.type(),
                      "A line between 2 points; a cubic between 2 points with given tangents; a "
                      "Bezier curve of any degree; or the cubic through 4 points, at t = 0, 1/3, "
                      "2/3 and 1.");
  Key points = required(
      "points",
      type::list(type::coordinates(3)).with_at_least(2).with_at_most(limits::bezier_degree + 1),
      "Each has one to three coordinates; one alone may be a bare number.");
  Key tangents = optional("tangents", type::list(type::coordinates(3)),
                          "For a Hermite curve: its derivatives at t = 0 and at t = 1.");
  Key t = optional("t", type::number(),
                   "Where the point and the tangent are wanted. It may lie outside [0, 1].");
};

std::vector<Vector> read_vectors(Node list, std::size_t dimensions) {
  std::vector<Vector> vectors;
  for (const Node item : list) vectors.push_back(read_coordinates(item, dimensions));
  return vectors;
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const auto& key = declared<Keys>();
  const Node points = problem[key.points];
  const std::size_t dimensions = read_coordinates(points[0]).size();
  Curve curve{forms.read(problem[key.form]), read_vectors(points, dimensions)};
  const std::size_t needed = curve.form == Form::cubic ? 4 : 2;
  if (curve.form != Form::bezier && points.size() != needed) {
    points.fail(fmt::format(
        R"(this has {}, but the type {} takes exactly {}; only "bezier" takes any number)",
        counted(points.size(), "point"), in_quotes(problem[key.form].text()), needed));
  }
  if (curve.form == Form::hermite) {
    const Node tangents = problem[key.tangents];
    if (tangents.size() != 2) tangents.fail_as_not("2 tangents, one for each end");
    curve.tangents = read_vectors(tangents, dimensions);
  } else {
    forbid(problem, {key.tangents}, R"(unless `type` is "hermite")");
  }
  Instance instance{std::move(curve)};
  if (const auto t = problem.find(key.t)) instance.t = read_parameters(*t)[0];
  return instance;
}

}  // namespace showwork::curve
