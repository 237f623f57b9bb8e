#include "kinds/search/path_smooth/sight.hpp"

#include <algorithm>
#include <array>

#include "core/base/work.hpp"
#include "math/geometry/convex.hpp"

namespace showwork::path_smooth {
namespace {

/// Where a line runs along a side of an obstacle. Points on one line are ordered along it.
struct Stretch {
  Point low;
  Point high;
  bool forward;  // Sides that point opposite ways have their obstacles on opposite sides of the
                 // line.
  ObstacleId obstacle;
};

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

std::optional<Obstruction> Sight::obstruction(const Segment& line) const {
  const auto nearby = space_.near(Box::around(line));
  spend(10 + nearby.size());
  for (const std::size_t i : nearby) {
    const Blocker& blocker = space_.blockers()[i];
    spend(2 * blocker.ring.size());
    if (enters(line, blocker.ring)) return Obstruction{blocker.obstacle};
  }
  return line.from == line.to ? std::nullopt : seam_along(line);
}

std::optional<Obstruction> Sight::seam_along(const Segment& line) const {
  const auto [first, last] = std::minmax(line.from, line.to);
  std::vector<Stretch> stretches;
  for (const std::size_t i : tree_.meeting(Box::around(line))) {
    spend(2);
    const auto& [from, to] = sides_[i].segment;
    if (orientation(first, last, from) != 0 || orientation(first, last, to) != 0) continue;
    Stretch stretch{std::max(first, std::min(from, to)), std::min(last, std::max(from, to)),
                    from < to, sides_[i].obstacle};
    if (stretch.low < stretch.high) stretches.push_back(std::move(stretch));
  }
  spend(30 * stretches.size());
  std::ranges::stable_sort(stretches, {}, &Stretch::low);
  std::array<const Stretch*, 2> longest{};  // For each direction, the one that reaches furthest.
  for (const Stretch& stretch : stretches) {
    const Stretch*& own = longest[stretch.forward ? 1 : 0];
    const Stretch* facing = longest[stretch.forward ? 0 : 1];
    if (facing != nullptr && stretch.low < facing->high) {
      return Obstruction{std::min(stretch.obstacle, facing->obstacle),
                         std::max(stretch.obstacle, facing->obstacle)};
    }
    if (own == nullptr || own->high < stretch.high) own = &stretch;
  }
  return std::nullopt;
}

bool Sight::touches(const Segment& line) const {
  return std::ranges::any_of(tree_.meeting(Box::around(line)),
                             [&](std::size_t i) { return meet(line, sides_[i].segment); });
}

}  // namespace showwork::path_smooth
