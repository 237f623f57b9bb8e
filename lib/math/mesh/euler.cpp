#include "math/mesh/euler.hpp"

namespace showwork {
namespace {

std::size_t count_components(const Dcel& mesh) {
  IndexedVector<Vertex, bool> reached(mesh.vertices().size());
  std::size_t components = 0;
  for (const Vertex root : mesh.vertices()) {
    if (reached[root]) continue;
    ++components;
    reached[root] = true;
    for (std::vector<Vertex> waiting{root}; !waiting.empty();) {
      const Vertex v = waiting.back();
      waiting.pop_back();
      for (const HalfEdge e : mesh.outgoing(v)) {
        if (!reached[mesh.dest(e)]) waiting.push_back(mesh.dest(e));
        reached[mesh.dest(e)] = true;
      }
    }
  }
  return components;
}

}  // namespace

std::int64_t EulerCounts::characteristic() const {
  return static_cast<std::int64_t>(vertices + faces) - static_cast<std::int64_t>(edges);
}

std::size_t EulerCounts::genus() const {
  return (2 * components + edges - vertices - faces - boundaries) / 2;
}

EulerCounts euler_counts(const Dcel& mesh) {
  return {.vertices = mesh.vertices().size(),
          .edges = mesh.half_edges().size() / 2,
          .faces = mesh.faces().size(),
          .boundaries = mesh.all_faces().size() - mesh.faces().size(),
          .components = count_components(mesh)};
}

}  // namespace showwork
