#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"
#include "math/graph/grid.hpp"

namespace showwork::quadtree {

inline constexpr std::size_t longest_side = 512;

struct Instance {
  Grid grid;
  /// Each is a column and a row.
  std::optional<Ends> ends;

  bool is_free(const Point& cell) const {
    return grid.is_open(cell.x.to_integer().value(), cell.y.to_integer().value());
  }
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
std::size_t count_free(const Leaves& leaves);
/// Of a tree that is `side` cells wide.
std::size_t depth_of(const Leaves& leaves, std::size_t side);

/// The leaves, each a node, with the free ones linked from centre to centre.
class LeafGraph {
 public:
  enum class Corners { ignored, linked };

  explicit LeafGraph(const Grid& grid, Corners corners = Corners::ignored);

  const Leaves& leaves() const { return leaves_; }
  const Leaf& leaf(NodeId u) const { return leaves_[u.value()]; }
  const Graph& graph() const { return graph_; }
  /// The leaf that holds the cell; not valid if there is no such cell.
  NodeId leaf_at(const Point& cell) const;
  /// The `at` of each leaf on a shortest path.
  std::optional<Points> path(const Ends& ends) const;
  /// Throws Error unless each point is the `at` of a leaf.
  Points centers(const Points& path) const;

 private:
  std::int64_t side_;
  Leaves leaves_;
  std::vector<NodeId> owners_;  // Row by row.
  Graph graph_;
};

Answers answers_for(const Instance& instance, const LeafGraph& tree);
Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
/// Where a point of the map is in a figure, which has y upwards.
inline Spot on_page(const Point& point) { return spot(Point{point.x, -point.y}); }
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::quadtree
