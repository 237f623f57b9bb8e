#pragma once

#include <array>
#include <optional>
#include <vector>

#include "math/graph/grid.hpp"
#include "math/graph/named_graph.hpp"
#include "math/graph/search.hpp"

namespace showwork::astar_trace {

enum class Heuristic { manhattan, euclidean, chebyshev, octile, zero, teleport_aware, table };

enum class Ties { alphabetical, lower_h, first_discovered, any };

inline constexpr std::array all_algorithms{Algorithm::astar, Algorithm::dijkstra,
                                           Algorithm::best_first};

/// It runs both ways.
struct Teleport {
  NodeId a;
  NodeId b;
};

struct GridSource {
  Grid cells;
  Moves moves;
};

struct Instance {
  /// The teleports are among its edges.
  NamedGraph map;
  std::optional<GridSource> grid;
  std::vector<Teleport> teleports;
  NodeId start;
  /// Not valid if the whole shortest-path tree is wanted.
  NodeId goal;

  Algorithm algorithm = Algorithm::astar;
  Ties ties = Ties::alphabetical;
  bool reopen = false;
  bool compare = false;

  Heuristic heuristic = Heuristic::zero;
  Number scale = 1;
  /// Already scaled.
  NodeMap<Number> h;

  const Graph& graph() const { return map.graph; }
  SearchRules rules() const { return rules_for(algorithm); }
  SearchRules rules_for(Algorithm chosen) const;
  /// As the course lays them out: the start first, the goal last, the rest alphabetically.
  std::vector<NodeId> columns() const;
};

}  // namespace showwork::astar_trace
