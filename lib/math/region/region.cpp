#include "math/region/region.hpp"

#include "core/base/work.hpp"
#include "math/geometry/convex.hpp"
#include "math/geometry/simplicity.hpp"
#include "math/region/cgal.hpp"

namespace showwork {
namespace {

/// Cuts a closed walk into simple loops, at the points that it visits twice.
std::vector<Ring> loops_of(const Ring& walk) {
  std::vector<Ring> loops;
  Ring trail;
  std::set<Point> on_trail;
  for (const Point& point : walk) {
    if (on_trail.insert(point).second) {
      trail.push_back(point);
      continue;
    }
    Ring& loop = loops.emplace_back(Ring{point});
    for (; trail.back() != point; trail.pop_back()) {
      on_trail.erase(trail.back());
      loop.push_back(trail.back());
    }
  }
  loops.push_back(std::move(trail));
  return loops;
}

Polygon polygon_of(const cgal::Face& face) {
  Polygon polygon;
  for (const Ring& walk : face) {
    for (Ring& loop : loops_of(walk)) polygon.holes.push_back(canonical(std::move(loop)));
  }
  // The outer ring has the lowest corner, and of the rings that share it, the first side to leave.
  const auto outer = std::ranges::min_element(polygon.holes, [](const Ring& a, const Ring& b) {
    return a[0] != b[0] ? lower(a[0], b[0]) : angle_less(a[1] - a[0], b[1] - b[0]);
  });
  polygon.outer = std::move(*outer);
  polygon.holes.erase(outer);
  std::ranges::sort(polygon.holes, ring_before);
  return polygon;
}

Region region_of(const std::vector<cgal::Face>& faces) {
  Region region = mapped(faces, polygon_of);
  std::ranges::sort(region, ring_before, &Polygon::outer);
  return region;
}

}  // namespace

Region unite(std::span<const Polygon> polygons) { return region_of(cgal::unite(polygons)); }

Region difference(std::span<const Polygon> a, std::span<const Polygon> b) {
  return region_of(cgal::combine(a, cgal::Operation::difference, b));
}

Region intersection(std::span<const Polygon> a, std::span<const Polygon> b) {
  return region_of(cgal::combine(a, cgal::Operation::intersection, b));
}

Rational area(const Region& region) {
  return total_of(region, [](const Polygon& polygon) { return area(polygon); });
}

Ring convex_sum(const Ring& a, const Ring& b) {
  spend(100 * (a.size() + b.size()));  // Mostly for the memory that the corners take.
  return merge_edges(a, b).sum();
}

Polygon minkowski_sum(const Polygon& a, const Polygon& b) {
  constexpr std::size_t few_sums = 64;
  const bool many = (reflex_count(a) + 1) * (reflex_count(b) + 1) > few_sums;
  const bool is_direct = many && !b.is_segment() && !rings_touch(a) && !rings_touch(b);
  return is_direct ? direct_sum(a, b) : sum_by_pieces(a, b);
}

Polygon sum_by_pieces(const Polygon& a, const Polygon& b) {
  const Decomposition of_a = decompose(a);
  const Decomposition of_b = decompose(b);
  std::vector<Polygon> sums;
  for (const Ring& first : of_a.pieces) {
    for (const Ring& second : of_b.pieces) sums.push_back({convex_sum(first, second)});
  }
  // The interior of `a` is in one piece, and so is that of the sum.
  return sums.size() == 1 ? sums.front() : unite(sums).front();
}

Polygon direct_sum(const Polygon& a, const Polygon& b) { return canonical(cgal::convolve(a, b)); }

}  // namespace showwork
