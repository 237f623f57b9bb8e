#include "math/region/region.hpp"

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
  Region region(faces.size());
  std::ranges::transform(faces, region.begin(), polygon_of);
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
  Rational total;
  for (const Polygon& polygon : region) total += area(polygon);
  return total;
}

}  // namespace showwork
