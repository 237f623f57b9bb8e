#include "math/planning/sight.hpp"

#include "core/base/work.hpp"
#include "math/geometry/convex.hpp"

namespace showwork {
namespace {

/// Where a line runs along a side of an obstacle. Points on one line are ordered along it.
template <class Place>
struct Stretch {
  Place low;
  Place high;
  bool forward;  // Sides that point opposite ways have their obstacles on opposite sides of the
                 // line.
  ObstacleId obstacle;
};

Box box_between(const Point& from, const Point& to) { return Box::around(Segment{from, to}); }

Box box_between(const RealPoint& from, const RealPoint& to) {
  const auto [left, right] = std::minmax({from.x.to_double(), to.x.to_double()});
  const auto [bottom, top] = std::minmax({from.y.to_double(), to.y.to_double()});
  const double error = 1e-9 * std::max({-left, right, -bottom, top});
  return {left - error, bottom - error, right + error, top + error};
}

int hand_of(const Point& from, const Point& to, const Point& point) {
  return orientation(from, to, point);
}

int hand_of(const RealPoint& from, const RealPoint& to, const Point& point) {
  return cross(to - from, to_real(point) - from).sign();
}

bool passes_into(const Point& from, const Point& to, const Ring& convex) {
  return enters({from, to}, convex);
}

/// If it does not, then its own line or the line of a side separates the two.
bool passes_into(const RealPoint& from, const RealPoint& to, const Ring& convex) {
  const auto separates = [&](const Segment& edge) {
    const RealPoint way = to_real(edge.to - edge.from);
    return cross(way, from - to_real(edge.from)) <= 0 && cross(way, to - to_real(edge.from)) <= 0;
  };
  const auto has_corner = [&](int hand) {
    return any_of(convex, [&](const Point& p) { return hand_of(from, to, p) == hand; });
  };
  return none_of(sides({convex}), separates) && has_corner(1) && has_corner(-1);
}

}  // namespace

// Free space for a robot that is a single point has the obstacles in convex pieces.
Sight::Sight(std::span<const Polygon> obstacles)
    : space_(Polygon{Ring(1)}, obstacles, std::nullopt),
      sides_(sides_of(obstacles)),
      tree_(tree_of(sides_)) {}

std::vector<Sight::Side> Sight::sides_of(std::span<const Polygon> obstacles) {
  std::vector<Side> all;
  for (std::size_t i = 0; i < obstacles.size(); ++i) {
    Polygon turned = obstacles[i];
    std::ranges::for_each(turned.holes, std::ranges::reverse);
    for (Segment& segment : sides(turned)) all.push_back({std::move(segment), ObstacleId(i)});
  }
  return all;
}

BoxTree Sight::tree_of(const std::vector<Side>& all) {
  std::vector<Box> boxes;
  boxes.reserve(all.size());
  for (const Side& one : all) boxes.push_back(Box::around(one.segment));
  return BoxTree(boxes);
}

template <class Place>
std::optional<Obstruction> Sight::first_obstruction(const Place& from, const Place& to) const {
  const auto nearby = space_.near(box_between(from, to));
  spend(10 + nearby.size());
  for (const std::size_t i : nearby) {
    const Blocker& blocker = space_.blockers()[i];
    spend(2 * blocker.ring.size());
    if (passes_into(from, to, blocker.ring)) return Obstruction{blocker.obstacle};
  }
  return from == to ? std::nullopt : seam_along(from, to);
}

template <class Place>
std::optional<Obstruction> Sight::seam_along(const Place& from, const Place& to) const {
  std::vector<Stretch<Place>> stretches;
  for (const std::size_t i : tree_.meeting(box_between(from, to))) {
    spend(2);
    const auto& [a, b] = sides_[i].segment;
    if (hand_of(from, to, a) != 0 || hand_of(from, to, b) != 0) continue;
    const auto [low, high] = std::minmax(a, b);
    Stretch<Place> stretch{std::max(std::min(from, to), Place{low.x, low.y}),
                           std::min(std::max(from, to), Place{high.x, high.y}), a < b,
                           sides_[i].obstacle};
    if (stretch.low < stretch.high) stretches.push_back(std::move(stretch));
  }
  spend(30 * stretches.size());
  std::ranges::stable_sort(stretches, {}, &Stretch<Place>::low);
  std::array<const Stretch<Place>*, 2>
      longest{};  // For each direction, the one that reaches furthest.
  for (const Stretch<Place>& stretch : stretches) {
    const Stretch<Place>*& own = longest[stretch.forward ? 1 : 0];
    const Stretch<Place>* facing = longest[stretch.forward ? 0 : 1];
    if (facing != nullptr && stretch.low < facing->high) {
      return Obstruction{std::min(stretch.obstacle, facing->obstacle),
                         std::max(stretch.obstacle, facing->obstacle)};
    }
    if (own == nullptr || own->high < stretch.high) own = &stretch;
  }
  return std::nullopt;
}

std::optional<Obstruction> Sight::obstruction(const Segment& line) const {
  return first_obstruction(line.from, line.to);
}

std::optional<Obstruction> Sight::obstruction(const RealPoint& from, const RealPoint& to) const {
  return first_obstruction(from, to);
}

std::vector<ObstacleId> Sight::near(const Point& point) const {
  std::vector<ObstacleId> found;
  for (const std::size_t i : space_.near(box_between(point, point))) {
    found.push_back(space_.blockers()[i].obstacle);
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

bool Sight::touches(const Segment& line) const {
  return any_of(tree_.meeting(Box::around(line)),
                [&](std::size_t i) { return meet(line, sides_[i].segment); });
}

}  // namespace showwork
