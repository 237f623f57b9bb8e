#include <bit>

#include "kinds/navigation/quadtree/kind.hpp"
#include "math/graph/search.hpp"

namespace showwork::quadtree {
namespace {

/// Adds the leaves of each quarter, and joins them again if they are four that are alike.
void add_leaves(const Grid& grid, Vector2<int> at, int size, const Quarters& order, Leaves& all) {
  const std::size_t first = all.size();
  if (size == 1) return all.push_back({{at.x, at.y}, 1, grid.is_open(at.x, at.y)});
  for (const auto& quarter : order) add_leaves(grid, at + size / 2 * quarter, size / 2, order, all);
  const bool free = all.back().free;
  if (all.size() > first + 4 || has(std::span(all).last(4), !free, &Leaf::free)) return;
  all.resize(first);
  all.push_back({{at.x, at.y}, static_cast<std::size_t>(size), free});
}

}  // namespace

Leaves leaves_of(const Grid& grid, const Quarters& order) {
  Leaves leaves;
  add_leaves(grid, {0, 0}, static_cast<int>(grid.width()), order, leaves);
  return leaves;
}

std::size_t depth_of(const Leaves& leaves, std::size_t side) {
  std::size_t smallest = side;
  for (const Leaf& leaf : leaves) smallest = std::clamp<std::size_t>(leaf.size, 1, smallest);
  return std::bit_width(side / smallest) - 1;
}

LeafGraph::LeafGraph(const Grid& grid, Moves moves)
    : side(grid.width()), leaves(leaves_of(grid)), owners(side * side) {
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    const auto& [at, size, free] = leaves[i];
    NodeId* first = &owners[*at.y.to_integer() * side + *at.x.to_integer()];
    for (std::size_t row = 0; row < size; ++row) std::fill_n(first + row * side, size, NodeId(i));
  }
  static constexpr Quarters ways{{{1, 0}, {0, 1}, {-1, 1}, {1, 1}}};
  std::vector<std::pair<NodeId, NodeId>> pairs;
  for (std::int64_t cell = 0; cell < side * side; ++cell) {
    const auto [row, column] = std::pair(cell / side, cell % side);
    for (const auto& [east, south] : std::span(ways).first(moves == Moves::four ? 2 : 4)) {
      if (!grid.is_open(column, row) || !grid.is_open(column + east, row + south)) continue;
      const auto [u, v] = std::minmax(owners[cell], owners[cell + south * side + east]);
      if (u != v) pairs.emplace_back(u, v);
    }
  }
  auto edges = mapped(sorted_distinct(std::move(pairs)), [&](const auto& ends) {
    const auto [u, v] = ends;
    return Graph::Edge{u, v, distance(leaf(u).center(), leaf(v).center())};
  });
  graph = Graph(leaves.size(), std::move(edges), Graph::Direction::undirected);
}

NodeId LeafGraph::leaf_at(const Point& cell) const {
  const std::int64_t column = cell.x.to_integer().value_or(-1);
  const std::int64_t row = cell.y.to_integer().value_or(-1);
  const bool is_cell = std::min(column, row) >= 0 && std::max(column, row) < side;
  return is_cell ? owners[row * side + column] : NodeId();
}

std::optional<Points> LeafGraph::path(const Ends& ends) const {
  const auto route = shortest_route(graph, leaf_at(ends.start), leaf_at(ends.goal));
  if (!route || !leaf(route->nodes.front()).free) return std::nullopt;
  return mapped(route->nodes, [&](NodeId u) { return leaf(u).at; });
}

Points LeafGraph::centers(const Points& path) const {
  if (!all_of(path, [&](const Point& at) { return begins_leaf(at); })) refuse_answer_type();
  return mapped(path, [&](const Point& at) { return leaf(leaf_at(at)).center(); });
}

Answers answers_for(const Instance& instance, const LeafGraph& tree) {
  Answers answers{tree.leaves, count_free(tree.leaves), depth_of(tree.leaves, tree.side)};
  if (!instance.ends) return answers;
  const std::optional<Points> path = tree.path(*instance.ends);
  answers.path = path;
  answers.length = path ? std::optional(length_of(tree.centers(*path))) : std::nullopt;
  const auto is_blocked = [&](const Point& cell) { return !tree.leaf(tree.leaf_at(cell)).free; };
  answers.warnings = blocked_ends(*instance.ends, is_blocked, "a blocked cell");
  return answers;
}

Answers solve(const Instance& instance) { return answers_for(instance, LeafGraph(instance.grid)); }

}  // namespace showwork::quadtree
