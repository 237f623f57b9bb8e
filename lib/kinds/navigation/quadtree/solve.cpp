#include <bit>

#include "kinds/navigation/quadtree/kind.hpp"
#include "math/graph/search.hpp"

namespace showwork::quadtree {
namespace {

using Square = Vector2<int>;

/// Adds the leaves of each quarter, and joins them again if they are four that are alike.
void add_leaves(const Grid& grid, const Square& at, int size, const Quarters& order,
                Leaves& leaves) {
  const std::size_t first = leaves.size();
  if (size == 1) return leaves.push_back({{at.x, at.y}, 1, grid.is_open(at.x, at.y)});
  for (const Square& quarter : order) {
    add_leaves(grid, at + size / 2 * quarter, size / 2, order, leaves);
  }
  const bool free = leaves.back().free;
  const auto is_alike = [&](const Leaf& leaf) { return leaf.free == free; };
  if (leaves.size() > first + 4 || !all_of(std::span(leaves).last(4), is_alike)) {
    return;
  }
  leaves.resize(first);
  leaves.push_back({{at.x, at.y}, static_cast<std::size_t>(size), free});
}

}  // namespace

Leaves leaves_of(const Grid& grid, const Quarters& order) {
  Leaves leaves;
  add_leaves(grid, {0, 0}, static_cast<int>(grid.width()), order, leaves);
  return leaves;
}

std::size_t count_free(const Leaves& leaves) {
  return std::ranges::count(leaves, true, &Leaf::free);
}

std::size_t depth_of(const Leaves& leaves, std::size_t side) {
  std::size_t smallest = side;
  for (const Leaf& leaf : leaves) smallest = std::clamp<std::size_t>(leaf.size, 1, smallest);
  return std::bit_width(side / smallest) - 1;
}

LeafGraph::LeafGraph(const Grid& grid, Corners corners)
    : side_(grid.width()), leaves_(leaves_of(grid)), owners_(side_ * side_) {
  for (std::size_t i = 0; i < leaves_.size(); ++i) {
    const Leaf& one = leaves_[i];
    const std::int64_t first = *one.at.y.to_integer() * side_ + *one.at.x.to_integer();
    for (std::size_t row = 0; row < one.size; ++row) {
      std::fill_n(&owners_[first + row * side_], one.size, NodeId(i));
    }
  }
  std::vector<std::pair<NodeId, NodeId>> pairs;
  const auto join = [&](std::int64_t column, std::int64_t row, int east, int south) {
    if (!grid.is_open(column, row) || !grid.is_open(column + east, row + south)) return;
    const NodeId u = owners_[row * side_ + column];
    const NodeId v = owners_[(row + south) * side_ + column + east];
    if (u != v) pairs.emplace_back(std::minmax(u, v));
  };
  for (std::int64_t cell = 0; cell < side_ * side_; ++cell) {
    join(cell % side_, cell / side_, 1, 0);
    join(cell % side_, cell / side_, 0, 1);
    if (corners == Corners::ignored) continue;
    for (const int east : {-1, 1}) join(cell % side_, cell / side_, east, 1);
  }
  std::ranges::sort(pairs);
  pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
  std::vector<Graph::Edge> edges;
  edges.reserve(pairs.size());
  for (const auto& [u, v] : pairs) {
    edges.push_back({u, v, distance(leaf(u).center(), leaf(v).center())});
  }
  graph_ = Graph(leaves_.size(), std::move(edges), Graph::Direction::undirected);
}

NodeId LeafGraph::leaf_at(const Point& cell) const {
  const std::int64_t column = cell.x.to_integer().value_or(-1);
  const std::int64_t row = cell.y.to_integer().value_or(-1);
  const bool is_cell = std::min(column, row) >= 0 && std::max(column, row) < side_;
  return is_cell ? owners_[row * side_ + column] : NodeId();
}

std::optional<Points> LeafGraph::path(const Ends& ends) const {
  const auto route = shortest_route(graph_, leaf_at(ends.start), leaf_at(ends.goal));
  if (!route || !leaf(route->nodes.front()).free) return std::nullopt;
  Points corners;
  for (const NodeId u : route->nodes) corners.push_back(leaf(u).at);
  return corners;
}

Points LeafGraph::centers(const Points& path) const {
  Points found;
  for (const Point& at : path) {
    const NodeId u = leaf_at(at);
    if (!u.valid() || leaf(u).at != at) refuse_answer_type();
    found.push_back(leaf(u).center());
  }
  return found;
}

Answers answers_for(const Instance& instance, const LeafGraph& tree) {
  const Leaves& leaves = tree.leaves();
  Answers answers{leaves, count_free(leaves), depth_of(leaves, instance.grid.width())};
  if (!instance.ends) return answers;
  const std::optional<Points> path = tree.path(*instance.ends);
  answers.path = path;
  answers.length = path ? std::optional(length_of(tree.centers(*path))) : std::nullopt;
  answers.warnings = blocked_ends(
      *instance.ends, [&](const Point& cell) { return !instance.is_free(cell); }, "a blocked cell");
  return answers;
}

Answers solve(const Instance& instance) { return answers_for(instance, LeafGraph(instance.grid)); }

}  // namespace showwork::quadtree
