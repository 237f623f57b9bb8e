#include "kinds/procedural/patch/kind.hpp"

namespace showwork::patch {
namespace {

std::vector<Vector> blend_rows(const Vector& weights, const Net& net) {
  return mapped(net, std::bind_front(blend, weights));
}

QuadMesh mesh_of(const Net& net, const Grid& grid) {
  const std::size_t degree = net.size() - 1;
  const Net columns = mapped_up_to(grid.n + 1, [&](std::size_t j) {
    return blend_rows(bernstein(degree, Number(j) / grid.n), net);
  });
  QuadMesh mesh;
  for (std::size_t i = 0; i <= grid.m; ++i) {
    append(mesh.vertices, blend_rows(bernstein(degree, Number(i) / grid.m), columns));
    for (std::size_t j = 0; j <= grid.n; ++j) {
      const std::size_t here = grid.vertex(i, j);
      const std::size_t next = grid.vertex(i + 1, j);
      if (j < grid.n) mesh.edges.push_back({here, here + 1});
      if (i < grid.m) mesh.edges.push_back({here, next});
      if (i < grid.m && j < grid.n) mesh.faces.push_back({here, next, next + 1, here + 1});
    }
  }
  return mesh;
}

}  // namespace

Net parallelogram(const Vector& origin, const Vector& u, const Vector& v) {
  return {{origin, origin + v}, {origin + u, origin + u + v}};
}

Evaluation evaluate(const Net& net, const Vector& at) {
  const std::size_t degree = net.size() - 1;
  const Vector weights = bernstein(degree, at[1]);
  const Vector slopes = bernstein_slopes(degree, at[1]);
  return {bernstein(degree, at[0]), bernstein_slopes(degree, at[0]), weights, slopes,
          blend_rows(weights, net), blend_rows(slopes, net)};
}

Vector normal_of(const Vector& along_s, const Vector& along_t) {
  return cross(along_s.resized(3), along_t.resized(3));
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
