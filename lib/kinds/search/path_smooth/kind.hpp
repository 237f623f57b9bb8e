#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"
#include "math/planning/paths.hpp"

namespace showwork::path_smooth {

/// For the path and the waypoints together.
inline constexpr std::size_t most_points = 1'000;

/// Positions in a path.
using Kept = std::vector<std::size_t>;

/// The linked points, and the shortest path along the links.
struct Optimum {
  VisibilityGraph links;
  Path path;
};

struct Instance {
  Obstacles obstacles;
  /// Every step of it is clear.
  Points path;
  Points waypoints;
  /// Solving and marking share it, because it is slow to find for many points.
  Lazy<Optimum> optimum;

  const Sight& sight() const { return obstacles.sight; }
  /// The points of the path, v0 and on, and then the waypoints, w0 and on.
  ByName<Point> named_points() const;
};

struct Answers {
  Answer<Points, "smoothed"> smoothed;
  Answer<Number, "length"> length;
  Answer<Number, "original_length"> original_length;
  Answer<Points, "optimal"> optimal;
  Answer<Number, "optimal_length"> optimal_length;
  Answer<std::size_t, "links"> links;
};

Points points_at(const Points& path, const Kept& kept);

/// The position before the first point that `from` does not see, or else the last position. The
/// next point always counts as seen. `from` must not be the last position.
std::size_t last_in_sight(const Points& path, std::size_t from,
                          const Callback<bool(const Segment&)>& sees);
std::size_t last_in_sight(const Points& path, std::size_t from, const Sight& sight);

/// Starts at position 0, and applies `next` until the last position is reached.
Kept keep_by(const Points& path, const Callback<std::size_t(std::size_t)>& next);

/// The greedy method.
Kept smooth(const Points& path, const Sight& sight);

/// Each of the points once, in the order of `lower`.
Points places_among(Points path, const Points& waypoints);

/// Links the points of both lists wherever they see each other. Its start and goal are the two ends
/// of `path`.
VisibilityGraph link_points(const Points& path, const Points& waypoints, const Sight& sight);

inline std::string path_label(std::size_t position) { return "v" + std::to_string(position); }

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::path_smooth
