#include "kinds/navigation/window_offset/trial.hpp"

#include <bit>
#include <cstdint>
#include <vector>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"
#include "kinds/navigation/window_offset/barrier.hpp"
#include "kinds/navigation/window_offset/budget.hpp"
#include "kinds/navigation/window_offset/clear.hpp"
#include "kinds/navigation/window_offset/limits.hpp"
#include "kinds/navigation/window_offset/windows.hpp"

namespace showwork::window_offset {
namespace {

/// Seeded by the mesh, so that it has one verdict on every machine, and yet no arrangement of its
/// edges is sure to keep the costly ones out of the sample.
Random random_for(const Dcel& mesh) {
  std::uint64_t seed = 0;
  for (const Vertex v : mesh.vertices()) {
    for (const Rational* coordinate : {&mesh.position(v).x, &mesh.position(v).y}) {
      seed = Random(seed ^ std::bit_cast<std::uint64_t>(coordinate->to_double())).next();
    }
  }
  return Random(seed);
}

/// One from each full run of `edges_per_sample`.
std::vector<HalfEdge> sample_of(const std::vector<HalfEdge>& edges, Random& random) {
  std::vector<HalfEdge> sample(edges.size() / edges_per_sample);
  for (std::size_t run = 0; run < sample.size(); ++run) {
    sample[run] = edges[run * edges_per_sample + random.below(edges_per_sample)];
  }
  return sample;
}

/// About what one edge adds to `offsets`, `windows` and `clear`.
std::size_t answer_bytes(const Dcel& mesh, const Window& window, const ClearStretches& clear) {
  constexpr std::size_t punctuation = 16;
  const auto beside = [&](Vertex vertex, const Number& number) {
    return mesh.name(vertex).size() + spell_exactly(number).size() + punctuation;
  };
  const auto row = [&](const Stretch& stretch) {
    return beside(mesh.org(window.edge()), stretch.from.fraction) +
           beside(mesh.dest(window.edge()), stretch.to.fraction);
  };
  std::size_t bytes = window.open ? row(window.stretch) : 0;
  for (const Stretch& stretch : clear) bytes += row(stretch);
  for (const End* end : {&window.first, &window.last}) {
    for (const Offset& offset : end->candidates) {
      bytes += mesh.name(mesh.org(end->edge)).size() + beside(offset.far_end, offset.distance);
    }
  }
  return bytes;
}

}  // namespace

void try_sample(const Instance& instance, const Obstacles& obstacles) {
  const Dcel& mesh = obstacles.mesh();
  const Number& radius = instance.radius;
  Random random = random_for(mesh);
  Budget budget(radius);

  std::size_t bytes = 0;
  for (const HalfEdge edge : sample_of(inner_edges(mesh), random)) {
    budget.begin(mesh.segment(edge));
    bytes += answer_bytes(mesh, window_on(mesh, edge, radius),
                          clear_stretches_on(obstacles, edge, radius, &budget));
    if (bytes * edges_per_sample <= max_answer_bytes) continue;
    throw Error(
        fmt::format("the answers for this mesh would take more than the limit of {} bytes; use "
                    "shorter numbers, or a part of the mesh",
                    grouped(max_answer_bytes)));
  }

  if (!instance.trip || radius == 0) return;
  for (const HalfEdge wall : sample_of(obstacles.walls(), random)) {
    budget.begin(mesh.position(mesh.org(wall)));
    narrow_gaps_at(obstacles, wall, radius, &budget);
  }
}

}  // namespace showwork::window_offset
