#include "kinds/search/path_smooth/kind.hpp"
#include "math/graph/search.hpp"

namespace showwork::path_smooth {
namespace {

struct Options {
  int points = 11;
  std::size_t waypoints = 0;
  bool reappears = false;
};

/// The height of the planning grid. Its points have odd coordinates, and walls have even ones.
constexpr int rows = 5;

Point grid_point(NodeId u) { return {2 * (u.value() / rows) + 1, 2 * (u.value() % rows) + 1}; }

/// Separate walls, each of which covers a few points of the grid.
std::vector<Polygon> random_walls(Random& random, int columns) {
  std::vector<Polygon> found;
  for (int column = 1; column + 1 < columns; column += 2) {
    const int width = column + 2 < columns ? random.between(1, 2) : 1;
    const int height = random.between(1, 4);
    const int row = random.between(0, rows - height);
    found.push_back({rectangle({2 * column, 2 * row}, {2 * (column + width), 2 * (row + height)})});
    column += width - 1;
  }
  return found;
}

Graph grid_graph(const std::vector<Polygon>& blocks, int columns) {
  const IndexRange<NodeId> nodes(static_cast<std::size_t>(columns) * rows);
  NodeMap<bool> open;
  std::vector<Graph::Edge> edges;
  for (const NodeId u : nodes) {
    const auto misses = [&](const Polygon& it) {
      return locate(it, grid_point(u)) == Containment::outside;
    };
    open.add(all_of(blocks, misses));
    if (!open[u]) continue;
    const NodeId below(u.value() - 1);
    const NodeId left(u.value() - rows);
    if (u.value() % rows > 0 && open[below]) edges.push_back({below, u, 1});
    if (u.value() >= rows && open[left]) edges.push_back({left, u, 1});
  }
  return {nodes.size(), std::move(edges), Graph::Direction::undirected};
}

/// A shortest path on the grid from its first column to its last, if it has so many points.
std::optional<Points> planned_path(Random& random, const Graph& grid, int points) {
  const NodeId goal(grid.nodes().size() - 1 - random.below(rows));
  NodeId u(random.below(rows));
  const auto left = distances_from(grid, goal);
  if (!left[u] || *left[u] != points - 1) return std::nullopt;
  Points path{grid_point(u)};
  while (u != goal) {
    const auto is_nearer = [&](const Graph::Arc& arc) { return *left[arc.to] < *left[u]; };
    u = random.pick(filtered(grid.arcs(u), is_nearer)).to;
    path.push_back(grid_point(u));
  }
  return path;
}

Points random_waypoints(Random& random, const Graph& grid, const Points& path, std::size_t count) {
  const auto is_free = [&](NodeId u) { return !grid.arcs(u).empty() && !has(path, grid_point(u)); };
  Points spare = filtered(grid.nodes(), is_free, grid_point);
  random.shuffle(spare);
  spare.resize(std::min(count, spare.size()));
  std::ranges::sort(spare);
  return spare;
}

/// Whether a point that is kept sees a point beyond the next kept point.
bool has_point_back_in_sight(const Points& path, const Kept& kept, const Sight& sight) {
  for (std::size_t i = 1; i < kept.size(); ++i) {
    for (std::size_t later = kept[i] + 1; later < path.size(); ++later) {
      if (sight.is_clear({path[kept[i - 1]], path[later]})) return true;
    }
  }
  return false;
}

/// `count` waypoints, such that the optimal path uses one and is clearly shorter than `smoothed`.
std::optional<Points> useful_waypoints(Random& random, const Graph& grid, const Points& path,
                                       const Sight& sight, const Number& smoothed,
                                       std::size_t count) {
  for (int tries = count == 0 ? 1 : 8; tries > 0; --tries) {
    Points waypoints = random_waypoints(random, grid, path, count);
    const Path best = shortest_path(link_points(path, waypoints, sight)).value();
    const bool uses_one = std::ranges::find_first_of(best.corners, waypoints) != best.corners.end();
    const bool gains = smoothed - best.length >= Rational(1, 4);
    if (waypoints.size() == count && (uses_one || count == 0) && gains) return waypoints;
  }
  return std::nullopt;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const int columns = (options.points + 3) / 2;
  const std::vector<Polygon> blocks = random_walls(random, columns);
  const Graph grid = grid_graph(blocks, columns);
  const std::optional<Points> path = planned_path(random, grid, options.points);
  if (!path) return std::nullopt;
  const Sight sight(blocks);
  const Kept kept = smooth(*path, sight);
  if (std::ssize(kept) != 2 + options.points / 5) return std::nullopt;
  if (options.reappears && !has_point_back_in_sight(*path, kept, sight)) return std::nullopt;
  const Number length = length_of(points_at(*path, kept));
  const auto waypoints = useful_waypoints(random, grid, *path, sight, length, options.waypoints);
  if (!waypoints) return std::nullopt;

  Draft result{{{"path", list_of(*path)}, {"obstacles", list_of(blocks, rectangle_keys)}},
               {"kept-hidden-point", "smoothed-as-optimal"}};
  if (!waypoints->empty()) result.problem.push_back({"waypoints", list_of(*waypoints)});
  if (options.reappears) result.exposes.emplace_back("farthest-visible");
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("points", &Options::points, {9, 16}, "The number of points of the path.");
  k.option("waypoints", &Options::waypoints, {0, 4},
           "The number of extra waypoints. The optimal path uses at least one of them.");
  k.option("reappears", &Options::reappears,
           "Whether some point after a hidden point must be visible again.");
  return generator_of(k, draft, 40'000);
}

}  // namespace showwork::path_smooth
