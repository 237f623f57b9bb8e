
#include "kinds/motion/medial_axis/kind.hpp"

namespace showwork::medial_axis {

std::vector<const Axis::Node*> nodes_of(const Axis& axis, std::size_t fewest) {
  std::vector<const Axis::Node*> found;
  for (const Axis::Node& node : axis.nodes) {
    if (node.pieces >= fewest) found.push_back(&node);
  }
  std::ranges::stable_sort(
      found, [](const Axis::Node* a, const Axis::Node* b) { return a->place.at < b->place.at; });
  return found;
}

// Rounding keeps order, and it does not matter which of two that round alike is taken.
const Axis::Node& widest(const Axis& axis) {
  return *std::ranges::max_element(
      axis.nodes, {}, [](const Axis::Node& node) { return node.place.clearance.to_double(); });
}

Points nearest_points(const std::vector<Segment>& walls, const Point& query) {
  spend(30 * walls.size());
  Points nearest;
  Rational least;
  for (const Segment& wall : walls) {
    Point foot = nearest_point(wall, query);
    const Rational squared = squared_length(foot - query);
    if (squared < least) nearest.clear();
    if (nearest.empty()) least = squared;
    if (squared == least) nearest.push_back(std::move(foot));
  }
  return nearest;
}

Points distinct(Points points) {
  std::ranges::sort(points);
  points.erase(std::ranges::unique(points).begin(), points.end());
  return points;
}

Answers answers_for(const Instance& instance, const Axis& axis) {
  Answers answers{.junctions = Junctions(), .largest_radius = widest(axis).place.clearance};
  for (const Axis::Node* node : nodes_of(axis)) answers.junctions->push_back(node->place);
  if (instance.queries.empty()) return answers;
  answers.clearances = std::vector<Number>();
  answers.on_axis = std::vector<bool>();
  const std::vector<Segment> walls = sides(instance.domain);
  for (const Point& query : instance.queries) {
    const Points nearest = distinct(nearest_points(walls, query));
    answers.clearances->push_back(distance(query, nearest.front()));
    answers.on_axis->push_back(nearest.size() > 1);
  }
  return answers;
}

Answers solve(const Instance& instance) {
  return answers_for(instance, find_axis(instance.domain));
}

}  // namespace showwork::medial_axis
