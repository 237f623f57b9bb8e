#include "core/base/lazy.hpp"
#include "kinds/procedural/patch/kind.hpp"
#include "math/geometry/bernstein.hpp"

namespace showwork::patch {
namespace {

Method evaluating(const Net& net, const Vector& at) {
  return giving({answers_of(evaluate(net, at))});
}

Net without_binomials(Net net) {
  const Vector factors = binomials(net.size() - 1);
  for (std::size_t i = 0; i < net.size(); ++i) {
    for (std::size_t j = 0; j < net.size(); ++j) net[i][j] = net[i][j] / (factors[i] * factors[j]);
  }
  return net;
}

Mistake mistake_of_form(const Instance& instance, const Vector& at) {
  const Vector& origin = instance.origin();
  switch (instance.form) {
    case Form::planar:
      return {"sides-as-corners",
              "$u$ and $v$ are already directions; the origin is not taken from them.",
              evaluating(parallelogram(origin, instance.u() - origin, instance.v() - origin), at)};
    case Form::bilinear:
      return {"as-planar", "That is the plane through three corners; the fourth twists the patch.",
              evaluating(parallelogram(origin, instance.u(), instance.v()), at)};
    default:
      return {"no-binomials", "The two middle weights each way have a binomial factor.",
              evaluating(without_binomials(instance.net), at)};
  }
}

void add_place_mistakes(const Instance& instance, const Vector& at, std::vector<Mistake>& all) {
  const Evaluation key = evaluate(instance.net, at);
  all.push_back({"normal-reversed", "The cross product is taken in the order $∂p/∂s × ∂p/∂t$.",
                 giving({{{"normal", normal_of(key.along_t, key.along_s)}}})});
  all.push_back({"parameters-swapped", "The values of $s$ and $t$ have changed places.",
                 evaluating(instance.net, {at[1], at[0]})});
  all.push_back(mistake_of_form(instance, at));
}

void add_mesh_mistakes(const Net& net, const Grid& grid, std::vector<Mistake>& all) {
  const auto counting = [&](std::size_t edges, std::size_t faces) {
    return giving({{{"counts", counts_value(grid.vertices(), edges, faces)}}});
  };
  const Grid fewer{grid.m - 1, grid.n - 1};
  if (fewer.faces() > 0) {
    const Lazy<Value> mesh([&net, fewer] { return mesh_value(mesh_of(net, fewer)); });
    const auto method = [mesh, fewer](std::string_view part, const Record&) -> std::vector<Value> {
      if (part == "counts") return {counts_value(fewer.vertices(), fewer.edges(), fewer.faces())};
      return part == "mesh" ? std::vector{*mesh} : std::vector<Value>();
    };
    all.push_back(
        {"samples-as-vertices", "The samples count quadrilaterals, not vertices.", method});
  }
  all.push_back({.id = "shared-edges-twice",
                 .explanation = "An edge between two faces counts once.",
                 .method = counting(4 * grid.faces(), grid.faces()),
                 .is_slip = true});
  all.push_back({"triangles", "The faces are quadrilaterals; they are not cut into triangles.",
                 counting(grid.edges() + grid.faces(), 2 * grid.faces())});
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  std::vector<Mistake> all;
  if (instance.at) add_place_mistakes(instance, *instance.at, all);
  if (instance.samples) add_mesh_mistakes(instance.net, *instance.samples, all);
  return all;
}

}  // namespace showwork::patch
