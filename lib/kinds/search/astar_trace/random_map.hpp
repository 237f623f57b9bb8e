#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/random.hpp"
#include "core/number/point.hpp"

namespace showwork::astar_trace {

/// A graph on whole coordinates that draws cleanly: its straight edges do not cross, pass no other
/// node closely, and meet at wide angles.
struct PlaneMap {
  using Site = Vector2<int>;
  using Road = std::pair<std::size_t, std::size_t>;

  /// From left to right.
  std::vector<Site> sites;
  /// In order, each from left to right. Their number depends only on that of the sites.
  std::vector<Road> roads;
};

/// One attempt. Every site has at least two roads, but the map may fall into pieces.
std::optional<PlaneMap> random_map(Random& random, int nodes);

}  // namespace showwork::astar_trace
