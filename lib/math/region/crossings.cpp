#include "core/base/work.hpp"
#include "math/geometry/box_tree.hpp"
#include "math/region/cgal.hpp"

namespace showwork::cgal {
namespace {

// The measured cost of CGAL's sweep.
constexpr std::size_t steps_per_segment = 500;
constexpr std::size_t steps_per_crossing = 1'000;

/// Adds each of `edges`, moved to each convex corner of `polygon` that turns through its direction.
void add_convolution(std::vector<Segment>& all, std::span<const Segment> edges,
                     const Polygon& polygon) {
  const auto add_ring = [&](const Ring& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const auto [corner, next] = side(ring, (i + 1) % ring.size());
      const Point in = corner - ring[i];
      const Point out = next - corner;
      if (cross(in, out) <= 0) continue;
      spend(10 * edges.size());
      for (const auto& [from, to] : edges) {
        if (cross(in, to - from) < 0 || cross(to - from, out) <= 0) continue;
        all.push_back({from + corner, to + corner});
      }
    }
  };
  add_ring(polygon.outer);
  for (const Ring& hole : polygon.holes) add_ring({hole.rbegin(), hole.rend()});
}

}  // namespace

void spend_on_crossings(std::span<const Segment> segments) {
  spend(steps_per_segment * segments.size());
  const BoxTree tree(segments);
  for (std::size_t i = 0; i < segments.size(); ++i) {
    for (const std::size_t earlier : tree.meeting(Box::around(segments[i]))) {
      if (earlier >= i) break;
      spend(cross_properly(segments[i], segments[earlier]) ? steps_per_crossing : 20);
    }
  }
}

void spend_on_convolution(const Polygon& a, const Polygon& b) {
  std::vector<Segment> convolution;
  add_convolution(convolution, directed_sides(a), b);
  add_convolution(convolution, directed_sides(b), a);
  spend_on_crossings(convolution);
}

}  // namespace showwork::cgal
