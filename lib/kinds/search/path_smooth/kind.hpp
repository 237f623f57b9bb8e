#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/lazy.hpp"
#include "kinds/framework/legacy.hpp"
#include "kinds/search/path_smooth/smoothing.hpp"

namespace showwork::path_smooth {

namespace limits {
/// Those of the path and the waypoints together.
inline constexpr std::size_t points = 1'000;
/// Those of all the obstacles together.
inline constexpr std::size_t corners = 4'000;
/// The pairs of points, times the corners.
inline constexpr std::size_t sight_work = 100'000'000;
}  // namespace limits

/// The linked points, and the shortest path along the links.
struct Optimum {
  VisibilityGraph links;
  Path path;
};

struct Instance {
  /// Every step of it is clear.
  Points path;
  Points waypoints;
  std::vector<Polygon> obstacles;
  std::vector<std::string> obstacle_names;
  Sight sight;
  /// Solving and marking share it, as it takes long for many points.
  Lazy<Optimum> optimum;
};

Kind kind();

const KeySet& keys();
Instance read(Node problem);

/// "v3".
std::string path_label(std::size_t position);
/// "w3".
std::string waypoint_label(std::size_t position);
/// The first label of each place.
std::map<Point, std::string> labels_of(const Instance& instance);

/// "enters P1", "passes between P1 and P2".
Text describe(const Instance& instance, const Obstruction& obstruction);
/// The rule for seeing.
Text sight_rule();
void state_data(const Instance& instance, Steps& steps);
void narrate(const Instance& instance, const Kept& kept, Steps& steps);

std::optional<Figure> problem_figure(const Instance& instance);
/// A frame for each point kept after the first.
std::optional<Figure> smoothing_figure(const Instance& instance, const Kept& kept);
std::optional<Figure> links_figure(const Instance& instance);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::path_smooth
