#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"
#include "math/graph/grid.hpp"

namespace showwork::quadtree {

struct Instance {
  Grid grid;
  /// Each is a column and a row.
  std::optional<Ends> ends;
};

struct Leaf {
  /// Its top left cell.
  Point at;
  std::size_t size = 0;
  bool free = false;

  Point center() const { return at + Point{size, size} / 2; }

  static constexpr std::tuple fields{field("at", &Leaf::at), field("size", &Leaf::size),
                                     field("free", &Leaf::free)};
};

using Leaves = std::vector<Leaf>;

struct Answers {
  Answer<Leaves, "leaves"> leaves;
  Answer<std::size_t, "free_count"> free_count;
  Answer<std::size_t, "depth"> depth;
  Answer<std::optional<Points>, "path"> path;
  Answer<std::optional<Number>, "length"> length;
  std::vector<Warning> warnings;
};

/// The order of the four quarters of a square: each is 0 or 1 to the east, and to the south.
using Quarters = std::array<Vector2<int>, 4>;
inline constexpr Quarters usual_quarters{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

Leaves leaves_of(const Grid& grid, const Quarters& order = usual_quarters);
inline std::size_t count_free(const Leaves& leaves) { return count_if(leaves, &Leaf::free); }
/// Of a tree that is `side` cells wide.
std::size_t depth_of(const Leaves& leaves, std::size_t side);

/// The leaves, each a node, with the free ones linked from centre to centre. With Moves::eight,
/// so are those that meet only at a corner.
struct LeafGraph {
  std::int64_t side;
  Leaves leaves;
  std::vector<NodeId> owners;  // Of the cells, row by row.
  Graph graph;

  explicit LeafGraph(const Grid& grid, Moves moves = Moves::four);

  const Leaf& leaf(NodeId u) const { return leaves[u.value()]; }
  /// The leaf that holds the cell; not valid if there is no such cell.
  NodeId leaf_at(const Point& cell) const;
  bool begins_leaf(const Point& cell) const {
    return leaf_at(cell).valid() && leaf(leaf_at(cell)).at == cell;
  }
  /// The `at` of each leaf on a shortest path.
  std::optional<Points> path(const Ends& ends) const;
  /// Throws Error unless each point is the `at` of a leaf.
  Points centers(const Points& path) const;
};

Answers answers_for(const Instance& instance, const LeafGraph& tree);
/// Where a point of the map is in a figure, which has y upwards.
inline Spot on_page(const Point& point) { return spot(Point{point.x, -point.y}); }

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::quadtree
