#include "kinds/search/path_smooth/kind.hpp"

namespace showwork::path_smooth {

ByName<Point> Instance::named_points() const {
  ByName<Point> named;
  for (const Point& point : path) named.push_back({path_label(named.size()), point});
  for (int i = 0; const Point& at : waypoints) named.push_back({"w" + std::to_string(i++), at});
  return named;
}

Points points_at(const Points& path, const Kept& kept) {
  return mapped(kept, [&](std::size_t i) { return path[i]; });
}

std::size_t last_in_sight(const Points& path, std::size_t from,
                          const Callback<bool(const Segment&)>& sees) {
  std::size_t last = from + 1;
  while (last + 1 < path.size() && sees({path[from], path[last + 1]})) ++last;
  return last;
}

std::size_t last_in_sight(const Points& path, std::size_t from, const Sight& sight) {
  return last_in_sight(path, from, [&](const Segment& line) { return sight.is_clear(line); });
}

Kept keep_by(const Points& path, const Callback<std::size_t(std::size_t)>& next) {
  Kept kept{0};
  while (kept.back() + 1 < path.size()) kept.push_back(next(kept.back()));
  return kept;
}

Kept smooth(const Points& path, const Sight& sight) {
  return keep_by(path, [&](std::size_t from) { return last_in_sight(path, from, sight); });
}

Points places_among(Points path, const Points& waypoints) {
  append(path, waypoints);
  std::ranges::sort(path, lower);
  path.erase(std::ranges::unique(path).begin(), path.end());
  return path;
}

VisibilityGraph link_points(const Points& path, const Points& waypoints, const Sight& sight) {
  const Points places = places_among(path, waypoints);
  std::vector<Graph::Edge> links;
  for (std::size_t v = 0; v < places.size(); ++v) {
    for (std::size_t u = 0; u < v; ++u) {
      if (!sight.is_clear({places[u], places[v]})) continue;
      links.push_back({NodeId(u), NodeId(v), distance(places[u], places[v])});
    }
  }
  const auto node_at = [&](const Point& place) { return NodeId(*position_of(places, place)); };
  return {NodeMap<Point>(places), node_at(path.front()), node_at(path.back()),
          Graph(places.size(), std::move(links), Graph::Direction::undirected)};
}

Answers solve(const Instance& instance) {
  const Points smoothed = points_at(instance.path, smooth(instance.path, instance.sight()));
  const auto& [links, best] = *instance.optimum;
  return {.smoothed = smoothed,
          .length = length_of(smoothed),
          .original_length = length_of(instance.path),
          .optimal = best.corners,
          .optimal_length = best.length,
          .links = links.graph.edges().size()};
}

}  // namespace showwork::path_smooth
