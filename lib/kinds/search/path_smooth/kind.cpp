#include "kinds/search/path_smooth/kind.hpp"

namespace showwork::path_smooth {
namespace {

constexpr std::string_view example = R"({
  "kind": "path-smooth",
  "title": "Round a wall",
  "path": [[0, 0], [0, 2], [0, 4], [2, 4], [4, 4], [6, 4], [6, 2], [6, 0]],
  "obstacles": [{"rectangle": [1, -1, 5, 3]}]
}
)";

std::vector<LegacyAnswer> answer_keys() {
  const Shape points = shape::path(shape::point());
  return {
      {"smoothed", points,
       "From the last point kept, go along the path until the next point cannot be seen, and keep "
       "the one before it."},
      {"length", shape::number(), "That of the smoothed path."},
      {"original_length", shape::number(), "That of the given path."},
      {"optimal", points,
       "The shortest path when any two points or waypoints that see each other are linked."},
      {"optimal_length", shape::number(), "Its length."},
      {"links", shape::count(), "The number of those links."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  const Kept kept = smooth(instance.path, instance.sight);
  const Points smoothed = points_at(instance.path, kept);
  const Optimum& optimum = *instance.optimum;
  if (steps != nullptr) narrate(instance, kept, *steps);
  return {.answers = {{"smoothed", list_of(smoothed)},
                      {"length", length_of(smoothed)},
                      {"original_length", length_of(instance.path)},
                      {"optimal", list_of(optimum.path.corners)},
                      {"optimal_length", optimum.path.length},
                      {"links", optimum.links.graph.edges().size()}}};
}

}  // namespace

std::string path_label(std::size_t position) { return "v" + std::to_string(position); }
std::string waypoint_label(std::size_t position) { return "w" + std::to_string(position); }

std::map<Point, std::string> labels_of(const Instance& instance) {
  std::map<Point, std::string> labels;
  for (std::size_t i = 0; i < instance.path.size(); ++i) {
    labels.try_emplace(instance.path[i], path_label(i));
  }
  for (std::size_t i = 0; i < instance.waypoints.size(); ++i) {
    labels.try_emplace(instance.waypoints[i], waypoint_label(i));
  }
  return labels;
}

static LegacyKind old_kind() {
  return {
      .name = "path-smooth",
      .subject = "Search",
      .summary = "Straighten a path greedily, and compare the shortest one by line of sight",
      .example = example,
      .keys = keys,
      .answers = answer_keys,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::path_smooth
