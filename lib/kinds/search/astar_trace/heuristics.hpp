#pragma once

#include <cstddef>
#include <span>

#include "kinds/search/astar_trace/instance.hpp"

namespace showwork::astar_trace {

/// The teleport-aware heuristic weighs every pair of teleports against every other.
inline constexpr std::size_t most_teleports_weighed = 200;

/// Each node's estimate of its distance to `goal`, by one of the heuristics that use coordinates.
NodeMap<Number> estimate(Heuristic heuristic, const NodeMap<RealPoint>& positions, NodeId goal,
                         std::span<const Teleport> teleports);

}  // namespace showwork::astar_trace
