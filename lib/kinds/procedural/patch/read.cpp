#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"
#include "kinds/procedural/patch/kind.hpp"
#include "kinds/shared/readers/coordinates.hpp"

namespace showwork::patch {
namespace {

struct Keys : KeySet {
  Key form = required("type", forms.type(),
                      "A parallelogram; the patch between 2 by 2 points; or the Bezier patch of 4 "
                      "by 4 control points.");
  Key origin = optional("origin", type::vector(2, 3), "A planar patch is origin + s u + t v.");
  Key u = optional("u", type::vector(2, 3), "Its side along s.");
  Key v = optional("v", type::vector(2, 3), "Its side along t.");
  Key points = optional("points", type::list(type::list(type::vector(2, 3))),
                        "Those of the other types, in rows: points[i][j] has i along s.");
  Key at = optional("at", type::tuple({type::number(), type::number()}).shown_as("[s, t]"),
                    "Where the point and the normal are wanted.");
  Key samples = optional(
      "samples",
      type::tuple({type::integer().at_least(1), type::integer().at_least(1)}).shown_as("[m, n]"),
      "The quadrilaterals of a mesh, along s and along t.");
};

Net read_net(Node points, std::size_t size) {
  if (points.size() != size) points.fail_as_not(fmt::format("{0} rows of {0} points", size));
  Net net;
  for (const Node row : points) {
    if (row.size() != size) row.fail_as_not(fmt::format("a row of {} points", size));
    net.emplace_back();
    for (const Node point : row) net.back().push_back(point.vector(points[0][0].size()));
  }
  return net;
}

/// What one vertex costs. A square root takes as long as a great many digits.
std::size_t characters_of(const Net& net) {
  constexpr std::size_t for_each_root = 200;
  std::size_t total = 0;
  for (const std::vector<Vector>& row : net) {
    for (const Vector& point : row) {
      for (const Number& x : point) {
        total += spell_exactly(x).size() + for_each_root * x.surds().size();
      }
    }
  }
  return total;
}

Grid read_grid(Node samples, const Net& net) {
  if (samples[0].rational() * samples[1].rational() > limits::patch_quadrilaterals) {
    samples.fail(fmt::format("this is more than the limit of {} quadrilaterals; take fewer",
                             grouped(limits::patch_quadrilaterals)));
  }
  const Grid grid{static_cast<std::size_t>(samples[0].integer()),
                  static_cast<std::size_t>(samples[1].integer())};
  if (const std::size_t most = limits::patch_arithmetic / characters_of(net);
      grid.vertices() > most) {
    samples.fail(fmt::format(
        "with coordinates as long as these, the limit is {} vertices; take fewer, or round them",
        grouped(most)));
  }
  return grid;
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const auto& key = declared<Keys>();
  Instance instance{forms.read(problem[key.form])};
  if (instance.form == Form::planar) {
    forbid(problem, {key.points}, "for a planar patch, which takes `origin`, `u` and `v`");
    const Vector origin = problem[key.origin].vector();
    const Vector u = problem[key.u].vector(origin.size());
    instance.net = parallelogram(origin, u, problem[key.v].vector(origin.size()));
  } else {
    forbid(problem, {key.origin, key.u, key.v}, R"(unless `type` is "planar")");
    instance.net = read_net(problem[key.points], instance.form == Form::bilinear ? 2 : 4);
  }
  if (const auto at = problem.find(key.at)) instance.at = read_parameters(*at);
  if (const auto samples = problem.find(key.samples)) {
    instance.samples = read_grid(*samples, instance.net);
  }
  if (!instance.at && !instance.samples) {
    problem.fail(R"(give "at" for a point and its normal, "samples" for a mesh, or both)");
  }
  return instance;
}

}  // namespace showwork::patch
