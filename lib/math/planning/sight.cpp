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
  bool forward;  // Sides that point opposite ways have their obstacles on opposite sides.
  ObstacleId obstacle;
};

Box box_between(const Point& from, const Point& to) { return Box::around(Segment{from, to}); }

Box box_between(const RealPoint& from, const RealPoint& to) {
  const auto [left, right] = std::minmax({from.x.to_double(), to.x.to_double()});
  const auto [bottom, top] = std::minmax({from.y.to_double(), to.y.to_double()});
  const double error = 1e-9 * std::max({-left, right, -bottom, top});
  return {left - error, bottom - error, right + error, top + error};
}

int orientation(const RealPoint& from, const RealPoint& to, const Point& point) {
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
    return any_of(convex, [&](const Point& p) { return orientation(from, to, p) == hand; });
  };
  return none_of(sides({convex}), separates) && has_corner(1) && has_corner(-1);
}

}  // namespace

// Free space for a robot that is a single point has the obstacles in convex pieces.
Sight::Sight(std::span<const Polygon> obstacles)
    : space_(Polygon{Ring(1)}, obstacles, std::nullopt) {
  for (std::size_t i = 0; i < obstacles.size(); ++i) {
    append(sides_, directed_sides(obstacles[i]));
    owners_.resize(sides_.size(), ObstacleId(i));
  }
  tree_ = BoxTree(sides_);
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
    const auto& [a, b] = sides_[i];
    if (orientation(from, to, a) != 0 || orientation(from, to, b) != 0) continue;
    const auto [low, high] = std::minmax(a, b);
    Stretch<Place> stretch{std::max(std::min(from, to), Place{low.x, low.y}),
                           std::min(std::max(from, to), Place{high.x, high.y}), a < b, owners_[i]};
    if (stretch.low < stretch.high) stretches.push_back(std::move(stretch));
  }
  spend(30 * stretches.size());
  std::ranges::stable_sort(stretches, {}, &Stretch<Place>::low);
  std::array<const Stretch<Place>*, 2> longest{};  // The furthest-reaching in each direction.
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
  const auto owner = [&](std::size_t i) { return space_.blockers()[i].obstacle; };
  return sorted_distinct(mapped(space_.near(box_between(point, point)), owner));
}

bool Sight::touches(const Segment& line) const {
  return any_of(tree_.meeting(Box::around(line)), [&](auto i) { return meet(line, sides_[i]); });
}

}  // namespace showwork
