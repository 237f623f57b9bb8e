#include "math/geometry/convex.hpp"

namespace showwork {
namespace {

/// In order of angle, because a canonical ring starts at its lowest corner.
std::vector<EdgeMerge::Step> edges_of(const Ring& ring, bool of_first) {
  return mapped_up_to(ring.size() < 2 ? 0 : ring.size(), [&](std::size_t i) {
    return EdgeMerge::Step{.edge = ring[(i + 1) % ring.size()] - ring[i], .of_first = of_first};
  });
}

bool has_corner_beside(const Ring& ring, const Segment& line, int hand) {
  return any_of(
      ring, [&](const Point& corner) { return orientation(line.from, line.to, corner) == hand; });
}

}  // namespace

Ring EdgeMerge::sum() const {
  Ring ring{start};
  for (const Step& step : steps) {
    if (step.is_corner && step.reached != start) ring.push_back(step.reached);
  }
  return ring;
}

EdgeMerge merge_edges(const Ring& first, const Ring& second) {
  EdgeMerge merge{.start = first.front() + second.front()};
  auto& steps = merge.steps;
  std::ranges::merge(edges_of(first, true), edges_of(second, false), std::back_inserter(steps),
                     angle_less, &EdgeMerge::Step::edge, &EdgeMerge::Step::edge);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    steps[i].reached = (i == 0 ? merge.start : steps[i - 1].reached) + steps[i].edge;
    steps[i].is_corner = i + 1 == steps.size() || angle_less(steps[i].edge, steps[i + 1].edge);
  }
  return merge;
}

bool enters(const Segment& segment, const Ring& convex) {
  // If it does not, then its own line or the line of a side separates the two.
  const auto& [from, to] = segment;
  const auto has_corner = [&](int hand) { return has_corner_beside(convex, segment, hand); };
  if (from != to && (!has_corner(1) || !has_corner(-1))) return false;
  for (std::size_t i = 0; i < convex.size(); ++i) {
    const Point& a = convex[i];
    const Point& b = convex[(i + 1) % convex.size()];
    if (orientation(a, b, from) <= 0 && orientation(a, b, to) <= 0) return false;
  }
  return true;
}

Ring clipped(const Ring& convex, const Segment& edge) {
  if (!has_corner_beside(convex, edge, -1)) return convex;
  std::vector<Point> kept;
  for (const Segment& stretch : sides({convex})) {
    const int hand = orientation(edge.from, edge.to, stretch.from);
    if (hand >= 0) kept.push_back(stretch.from);
    if (hand * orientation(edge.from, edge.to, stretch.to) < 0) {
      kept.push_back(stretch.at(*crossing_fraction(stretch, edge)));
    }
  }
  return convex_hull(std::move(kept));
}

std::optional<Point> common_point(const Ring& a, const Ring& b) {
  // Most pairs are apart, and this test constructs no new point.
  const auto separates = [&](const Segment& edge) { return !has_corner_beside(b, edge, 1); };
  if (any_of(sides({a}), separates)) return std::nullopt;
  Ring common = a;
  for (std::size_t i = 0; i < b.size() && common.size() > 2; ++i) {
    common = clipped(common, side(b, i));
  }
  return common.size() < 3 ? std::nullopt : std::optional(inner_point(common));
}

Point inner_point(const Ring& convex) {
  const Ring box = rectangle_around(convex, 0);
  const Point middle = (box[0] + box[2]) / 2;
  for (const int parts : {1, 2, 4, 10}) {
    Point near = Point{round(parts * middle.x), round(parts * middle.y)} / parts;
    if (enters({near, near}, convex)) return near;
  }
  return (convex[0] + convex[1] + 2 * convex[2]) / 4;
}

}  // namespace showwork
