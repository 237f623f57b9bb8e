#include "math/planning/confinement.hpp"

#include "core/base/work.hpp"
#include "math/geometry/convex.hpp"
#include "math/region/minkowski.hpp"

namespace showwork {

Confinement confine(const Polygon& reflection, const Polygon& workspace) {
  const Polygon hull{convex_hull(workspace.outer)};
  Confinement result{.within_walls = translated(hull, reflection.outer.front()).outer};
  for (const Segment& wall : sides(hull)) {
    spend(10 * (reflection.outer.size() + result.within_walls.size()));
    const auto inwards = [&](const Point& corner) { return cross(wall.to - wall.from, corner); };
    result.walls.push_back({wall, -*std::ranges::max_element(reflection.outer, {}, inwards)});
    result.within_walls = clipped(result.within_walls, result.walls.back().moved());
  }
  if (result.within_walls.size() < 3) return result;

  result.inside = {{result.within_walls}};
  if (is_convex(workspace)) return result;
  std::vector<Polygon> blocked;
  for (Polygon& pocket : difference({&hull, 1}, {&workspace, 1})) {
    blocked.push_back(minkowski_sum(pocket, reflection));
    result.pockets.push_back({std::move(pocket), blocked.back()});
  }
  result.inside = difference(result.inside, blocked);
  return result;
}

}  // namespace showwork
