#include "kinds/procedural/patch/kind.hpp"
#include "math/geometry/bernstein.hpp"

namespace showwork::patch {
namespace {

std::vector<Vector> blend_rows(const Vector& weights, const Net& net) {
  std::vector<Vector> points;
  points.reserve(net.size());
  for (const std::vector<Vector>& row : net) points.push_back(blend(weights, row));
  return points;
}

}  // namespace

Net parallelogram(const Vector& origin, const Vector& u, const Vector& v) {
  return {{origin, origin + v}, {origin + u, origin + u + v}};
}

Evaluation evaluate(const Net& net, const Vector& at) {
  const std::size_t degree = net.size() - 1;
  Evaluation result{blend_rows(bernstein(degree, at[1]), net),
                    blend_rows(bernstein_slopes(degree, at[1]), net)};
  result.point = blend(bernstein(degree, at[0]), result.row_points);
  result.along_s = blend(bernstein_slopes(degree, at[0]), result.row_points);
  result.along_t = blend(bernstein(degree, at[0]), result.row_slopes);
  return result;
}

Vector normal_of(const Vector& along_s, const Vector& along_t) {
  return cross(along_s.resized(3), along_t.resized(3));
}

QuadMesh mesh_of(const Net& net, const Grid& grid) {
  const std::size_t degree = net.size() - 1;
  Net columns(grid.n + 1);
  for (std::size_t j = 0; j <= grid.n; ++j) {
    columns[j] = blend_rows(bernstein(degree, Number(j) / grid.n), net);
  }
  QuadMesh mesh;
  for (std::size_t i = 0; i <= grid.m; ++i) {
    const Vector weights = bernstein(degree, Number(i) / grid.m);
    for (std::size_t j = 0; j <= grid.n; ++j) {
      const std::size_t here = grid.vertex(i, j);
      const std::size_t next = grid.vertex(i + 1, j);
      mesh.vertices.push_back(blend(weights, columns[j]));
      if (j < grid.n) mesh.edges.push_back({here, here + 1});
      if (i < grid.m) mesh.edges.push_back({here, next});
      if (i < grid.m && j < grid.n) mesh.faces.push_back({here, next, next + 1, here + 1});
    }
  }
  return mesh;
}

Answers solve(const Instance& instance) {
  Answers answers;
  if (instance.at) {
    const Evaluation found = evaluate(instance.net, *instance.at);
    answers.point = found.point;
    answers.partials = std::vector{found.along_s, found.along_t};
    answers.normal = normal_of(found.along_s, found.along_t);
  }
  if (const auto& grid = instance.samples) {
    answers.mesh = mesh_of(instance.net, *grid);
    answers.counts = Counts{grid->vertices(), grid->edges(), grid->faces()};
  }
  return answers;
}

}  // namespace showwork::patch
