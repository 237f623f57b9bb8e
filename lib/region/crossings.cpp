#include "region/crossings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "geometry/box_tree.hpp"

namespace showwork {
namespace {

std::size_t estimate_crossings(std::span<const Segment> a, std::span<const Segment> b) {
  constexpr std::size_t samples = 200;
  const BoxTree tree(b);
  Random random(0);
  std::size_t count = 0;
  for (std::size_t sample = 0; sample < samples; ++sample) {
    const Segment& segment = a[random.below(a.size())];
    count += std::ranges::count_if(tree.meeting(Box::around(segment)),
                                   [&](std::size_t i) { return cross_properly(segment, b[i]); });
  }
  return count * a.size() / samples;
}

void check_count(std::size_t count) {
  if (count <= limits::crossings) return;
  throw Error(
      fmt::format("the outlines to be combined cross one another more than about {} times, which "
                  "is the limit; use fewer or simpler shapes",
                  grouped(limits::crossings)));
}

/// Adds each of `edges`, moved to each convex corner of `polygon` that turns through its direction.
void add_convolution(std::vector<Segment>& all, std::span<const Segment> edges,
                     const Polygon& polygon) {
  const auto add_ring = [&](const Ring& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const auto [corner, next] = side(ring, (i + 1) % ring.size());
      const Point in = corner - ring[i];
      const Point out = next - corner;
      if (cross(in, out) <= 0) continue;
      for (const auto& [from, to] : edges) {
        if (cross(in, to - from) < 0 || cross(to - from, out) <= 0) continue;
        all.push_back({from + corner, to + corner});
      }
    }
  };
  add_ring(polygon.outer);
  for (const Ring& hole : polygon.holes) add_ring({hole.rbegin(), hole.rend()});
}

/// With the interior on their left.
std::vector<Segment> directed_sides(Polygon polygon) {
  std::ranges::for_each(polygon.holes, std::ranges::reverse);
  return sides(polygon);
}

}  // namespace

void check_crossings(std::span<const Segment> a, std::span<const Segment> b) {
  check_count(estimate_crossings(a, b));
}

void check_convolution(const Polygon& a, const Polygon& b) {
  std::vector<Segment> all;
  add_convolution(all, directed_sides(a), b);
  add_convolution(all, directed_sides(b), a);
  check_count(estimate_crossings(all, all) / 2);
}

}  // namespace showwork
