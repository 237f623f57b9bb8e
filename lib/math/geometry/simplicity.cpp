#include "math/geometry/simplicity.hpp"

#include "math/geometry/box_tree.hpp"

namespace showwork {
namespace {

/// Whether the two share more than a point.
bool overlap(const Segment& a, const Segment& b) {
  if (orientation(a.from, a.to, b.from) != 0 || orientation(a.from, a.to, b.to) != 0) return false;
  const auto [a_low, a_high] = std::minmax(a.from, a.to);
  const auto [b_low, b_high] = std::minmax(b.from, b.to);
  return std::max(a_low, b_low) < std::min(a_high, b_high);
}

bool stretch_runs(const Segment& stretch, Containment where, const Ring& ring) {
  std::vector<Point> stops{stretch.from, stretch.to};
  for (std::size_t i = 0; i < ring.size(); ++i) {
    if (cross_properly(stretch, side(ring, i))) return false;
    if (contains(stretch, ring[i])) stops.push_back(ring[i]);
  }
  std::ranges::sort(stops);
  // Between two stops nothing changes, so it is enough to test the midpoint.
  const auto strays = [&](const Point& a, const Point& b) {
    return a != b && locate(ring, (a + b) / 2) != where;
  };
  return std::ranges::adjacent_find(stops, strays) == stops.end();
}

/// The rings through each point that is on several: the outer one is 0, and the holes follow.
std::map<Point, std::set<std::size_t>> junctions(const Polygon& polygon) {
  if (polygon.holes.empty()) return {};
  const std::vector<Segment> all = sides(polygon);
  std::vector<std::size_t> ring_of(polygon.outer.size(), 0);
  for (const Ring& hole : polygon.holes) {
    ring_of.resize(ring_of.size() + hole.size(), std::size_t{ring_of.back() + 1});
  }
  const BoxTree tree(all);
  std::map<Point, std::set<std::size_t>> found;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Point& corner = all[i].from;
    for (const std::size_t j : tree.meeting(Box::around(Segment{corner, corner}))) {
      if (ring_of[j] == ring_of[i] || !contains(all[j], corner)) continue;
      found[corner].insert({ring_of[i], ring_of[j]});
    }
  }
  return found;
}

}  // namespace

std::optional<SelfContact> self_contact(const Ring& ring) {
  using Sort = SelfContact::Sort;
  const std::vector<Segment> all = sides({ring});
  const BoxTree tree(all);
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (const std::size_t j : tree.meeting(Box::around(all[i]))) {
      if (j <= i) continue;
      if (cross_properly(all[i], all[j])) return SelfContact{Sort::cross, i, j};
      if (overlap(all[i], all[j])) return SelfContact{Sort::overlap, i, j};
      const bool neighbours = j == i + 1 || j == i + all.size() - 1;
      if (!neighbours && meet(all[i], all[j])) return SelfContact{Sort::touch, i, j};
    }
  }
  return std::nullopt;
}

bool runs(const Ring& a, Containment where, const Ring& b) {
  if (!Box::around(a).meets(Box::around(b))) return where == Containment::outside;
  return all_of(sides({a}), [&](const Segment& edge) { return stretch_runs(edge, where, b); });
}

bool rings_touch(const Polygon& polygon) { return !junctions(polygon).empty(); }

std::optional<Point> severing_point(const Polygon& polygon) {
  // Of rings joined by touching.
  std::vector<std::size_t> group = mapped_up_to(polygon.holes.size() + 1, std::identity());
  for (const auto& [point, rings] : junctions(polygon)) {
    const std::size_t first = *rings.begin();
    for (const std::size_t ring : rings) {
      if (ring == first) continue;
      const std::size_t kept = group[first];
      const std::size_t absorbed = group[ring];
      if (kept == absorbed) return point;
      std::ranges::replace(group, absorbed, kept);
    }
  }
  return std::nullopt;
}

}  // namespace showwork
