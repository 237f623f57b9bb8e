#include "math/planning/free_space.hpp"

#include "core/base/work.hpp"
#include "math/geometry/convex.hpp"

namespace showwork {
namespace {

/// The width of the frame that represents the outside of a workspace. Any width would do.
constexpr int frame_width = 2;

/// A kite within `polygon` that has `cut` for a diagonal.
Ring kite_over(const Segment& cut, const Polygon& polygon) {
  const std::vector<Segment> boundary = sides(polygon);
  const Point middle = cut.at(Rational(1, 2));
  Point across{cut.from.y - cut.to.y, cut.to.x - cut.from.x};
  for (Rational shrink = 2;; shrink *= shrink) {
    spend(20 * boundary.size());
    across = across / shrink;
    Ring kite = canonical(Ring{cut.from, middle - across, cut.to, middle + across});
    const auto intrudes = [&](const Segment& edge) { return enters(edge, kite); };
    if (none_of(boundary, intrudes)) return kite;
  }
}

/// Convex parts of `obstacle` such that a robot which overlaps it overlaps one of them.
std::vector<Ring> convex_cover(const Polygon& obstacle, const Ring& robot) {
  auto [parts, cuts] = decompose(obstacle);
  if (robot.size() > 2) return parts;
  // A robot without area could lie along a cut, and only touch the pieces on either side.
  for (const Segment& cut : cuts) {
    if (cross(cut.to - cut.from, robot.back() - robot.front()) != 0) continue;
    parts.push_back(kite_over(cut, obstacle));
  }
  return parts;
}

std::vector<Blocker> blockers_of(const Polygon& reflection, std::span<const Polygon> obstacles,
                                 const std::optional<Polygon>& workspace) {
  const std::vector<Ring> robot_pieces = decompose(reflection).pieces;
  std::vector<Blocker> blockers;
  const auto add = [&](const Polygon& obstacle, ObstacleId id) {
    for (const Ring& part : convex_cover(obstacle, reflection.outer)) {
      for (const Ring& piece : robot_pieces) blockers.push_back({convex_sum(part, piece), id});
    }
  };
  for (std::size_t i = 0; i < obstacles.size(); ++i) add(obstacles[i], ObstacleId(i));
  if (workspace) {
    add({rectangle_around(workspace->outer, frame_width), {workspace->outer}}, walls);
    for (const Ring& hole : workspace->holes) add({hole}, walls);
  }
  return blockers;
}

/// In order, the points at which `others` meet `segment` at an angle.
std::vector<Point> crossings(const Segment& segment, std::span<const Segment> others) {
  spend(10 * others.size());
  std::set<Point> points;
  for (const Segment& other : others) {
    if (!meet(segment, other)) continue;
    if (const auto t = crossing_fraction(segment, other)) points.insert(segment.at(*t));
  }
  return {points.begin(), points.end()};
}

}  // namespace

FreeSpace::FreeSpace(const Polygon& reflection, std::span<const Polygon> obstacles,
                     const std::optional<Polygon>& workspace)
    : blockers_(blockers_of(reflection, obstacles, workspace)),
      tree_(mapped(blockers_, [](const Blocker& blocker) { return Box::around(blocker.ring); })) {
  if (!workspace) return;
  // On these sides, a corner of the robot is in the middle of the frame.
  const Polygon midway{rectangle_around(workspace->outer, frame_width / 2)};
  bounds_ = translated(midway, reflection.outer.front()).outer;
}

std::vector<std::size_t> FreeSpace::near(const Box& box) const {
  std::vector<std::size_t> found = tree_.meeting(box);
  spend(20 + 4 * found.size());
  return found;
}

Contacts FreeSpace::contacts(const Point& placement) const {
  std::set<ObstacleId> overlapped;
  std::set<ObstacleId> touched;
  for (const std::size_t i : near(Box::around(Segment{placement, placement}))) {
    spend(3 * blockers_[i].ring.size());
    const Containment where = locate(blockers_[i].ring, placement);
    if (where == Containment::outside) continue;
    (where == Containment::inside ? overlapped : touched).insert(blockers_[i].obstacle);
  }
  if (out_of_bounds(placement)) overlapped.insert(walls);
  const auto is_only_touched = [&](ObstacleId id) { return !overlapped.contains(id); };
  return {mapped(overlapped, std::identity()), filtered(touched, is_only_touched)};
}

bool FreeSpace::is_free(const Segment& move) const {
  const auto is_entered = [&](std::size_t i) {
    spend(2 * blockers_[i].ring.size());
    return enters(move, blockers_[i].ring);
  };
  // A move from within the bounds to beyond them enters a blocker.
  return !out_of_bounds(move.from) && none_of(near(Box::around(move)), is_entered);
}

bool FreeSpace::out_of_bounds(const Point& placement) const {
  return bounds_ && locate(*bounds_, placement) == Containment::outside;
}

std::optional<Point> hidden_fit(const FreeSpace& space, const Polygon& cobstacle) {
  std::vector<Segment> edges;
  for (const Blocker& blocker : space.blockers()) append(edges, sides({blocker.ring}));
  const auto is_hidden = [&](const Point& placement) {
    return space.is_free(placement) && locate(cobstacle, placement) == Containment::inside;
  };
  // Such a placement is on a side, and along a side nothing changes between crossings.
  std::optional<Point> lone;
  for (const Segment& edge : edges) {
    const std::vector<Point> stops = crossings(edge, edges);
    for (std::size_t i = 0; i < stops.size(); ++i) {
      if (!lone && is_hidden(stops[i])) lone = stops[i];
      if (i == 0) continue;
      if (Point middle = (stops[i - 1] + stops[i]) / 2; is_hidden(middle)) return middle;
    }
  }
  return lone;
}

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
