#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "kinds/search/path_smooth/sight.hpp"
#include "math/planning/visibility.hpp"

namespace showwork::path_smooth {

using Points = std::vector<Point>;
/// Positions in a path.
using Kept = std::vector<std::size_t>;

Number length_of(const Points& points);
Points points_at(const Points& path, const Kept& kept);

using Sees = std::function<bool(const Segment&)>;

/// The position before the first that `from` does not see, or else the last. The one just after
/// `from`, which must not be the last, counts as seen.
std::size_t last_in_sight(const Points& path, std::size_t from, const Sees& sees);
std::size_t last_in_sight(const Points& path, std::size_t from, const Sight& sight);

/// The first position, and then `next` of each until it is the last.
Kept keep_by(const Points& path, const std::function<std::size_t(std::size_t)>& next);

/// The greedy method.
Kept smooth(const Points& path, const Sight& sight);

/// Each of the points once, in the order of `lower`.
Points places_among(Points path, const Points& waypoints);

/// The points of both, linked wherever they see each other. It leads from one end of `path` to the
/// other.
VisibilityGraph link_points(const Points& path, const Points& waypoints, const Sight& sight);

}  // namespace showwork::path_smooth
