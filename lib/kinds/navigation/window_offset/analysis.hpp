#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "kinds/navigation/window_offset/barrier.hpp"
#include "kinds/navigation/window_offset/clear.hpp"
#include "kinds/navigation/window_offset/dual_graph.hpp"
#include "kinds/navigation/window_offset/instance.hpp"
#include "kinds/navigation/window_offset/obstacles.hpp"
#include "kinds/navigation/window_offset/windows.hpp"

namespace showwork::window_offset {

/// The disk with its centre at the start or at the goal.
struct Placement {
  Point center;
  std::vector<Face> triangles;  // None if it is outside the mesh.
  Proximity obstacle;
  bool fits;
};

/// The course's verdict on a trip, and the true one.
struct Verdicts {
  Placement start;
  Placement goal;
  std::optional<Route> route;      // The course's.
  std::optional<Barrier> barrier;  // Sought only if both ends fit.

  bool ends_fit() const { return start.fits && goal.fits; }
  bool reachable() const { return route.has_value(); }
  bool truly_reachable() const { return ends_fit() && !barrier; }
  bool differ() const { return reachable() != truly_reachable(); }
};

/// All that is found about an Instance, which must outlive it.
struct Analysis {
  Obstacles obstacles;
  Number radius;
  std::vector<Window> windows;
  std::vector<ClearStretches> clear;  // One for each of `windows`.
  std::vector<std::size_t> wrong;     // The positions at which those two differ.
  std::optional<Verdicts> verdicts;

  const Dcel& mesh() const { return obstacles.mesh(); }
  bool method_differs() const { return !wrong.empty() || (verdicts && verdicts->differ()); }
};

/// Throws Error past the limits.
Analysis analyse(const Instance& instance);

/// The edges that have a clear stretch but no window, and lead out of the triangles that windows
/// join to the start's. There must be verdicts.
std::vector<HalfEdge> missed_exits(const Analysis& analysis);

}  // namespace showwork::window_offset
