#include "kinds/navigation/window_offset/analysis.hpp"

#include <utility>

#include "kinds/navigation/window_offset/differences.hpp"
#include "kinds/navigation/window_offset/trial.hpp"

namespace showwork::window_offset {
namespace {

Placement placement_at(const Obstacles& obstacles, const Number& radius, const Point& center) {
  std::vector<Face> triangles = triangles_at(obstacles.mesh(), center);
  Proximity obstacle = obstacles.nearest(to_real(center));
  const bool fits = !triangles.empty() && obstacle.squared_distance >= radius * radius;
  return {center, std::move(triangles), std::move(obstacle), fits};
}

Verdicts verdicts_on(const Analysis& analysis, const Trip& trip) {
  const auto& [start, goal] = trip;
  Verdicts verdicts{placement_at(analysis.obstacles, analysis.radius, start),
                    placement_at(analysis.obstacles, analysis.radius, goal)};
  if (!verdicts.ends_fit()) return verdicts;

  const DualGraph graph(analysis.mesh(), open_edges(analysis.windows));
  verdicts.route = graph.route(verdicts.start.triangles, verdicts.goal.triangles);
  if (analysis.radius > 0) {
    verdicts.barrier = find_barrier(analysis.obstacles, analysis.radius, start, goal);
  } else if (!verdicts.route) {
    // A point crosses every inner edge, so only walls can have stopped it.
    verdicts.barrier = Barrier{};
  }
  return verdicts;
}

}  // namespace

Analysis analyse(const Instance& instance) {
  Analysis analysis{Obstacles(instance.mesh.dcel), instance.radius};
  try_sample(instance, analysis.obstacles);
  analysis.windows = find_windows(analysis.mesh(), instance.radius);
  for (std::size_t i = 0; i < analysis.windows.size(); ++i) {
    analysis.clear.push_back(
        clear_stretches_on(analysis.obstacles, analysis.windows[i].edge(), instance.radius));
    if (!agree(analysis.windows[i], analysis.clear[i])) analysis.wrong.push_back(i);
  }
  if (instance.trip) analysis.verdicts = verdicts_on(analysis, *instance.trip);
  return analysis;
}

std::vector<HalfEdge> missed_exits(const Analysis& analysis) {
  const Dcel& mesh = analysis.mesh();
  const Hops hops =
      DualGraph(mesh, open_edges(analysis.windows)).hops_from(analysis.verdicts->start.triangles);
  const auto reached = [&](HalfEdge e) { return hops[mesh.left(e)].has_value(); };
  std::vector<HalfEdge> exits;
  for (const std::size_t i : analysis.wrong) {
    const HalfEdge edge = analysis.windows[i].edge();
    if (reached(edge) != reached(mesh.twin(edge))) exits.push_back(edge);
  }
  return exits;
}

}  // namespace showwork::window_offset
