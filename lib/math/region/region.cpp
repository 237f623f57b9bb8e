#include "math/region/region.hpp"

#include "core/base/index.hpp"
#include "core/base/work.hpp"
#include "math/geometry/convex.hpp"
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

using CornerId = Index<struct CornerTag>;

/// Where a ray from a corner first meets the boundary.
struct Hit {
  Point point;
  CornerId corner;  // The corner at the point, or else the one whose side holds it.
};

/// Closed walks with the interior on their left. A cut splits one walk, or joins two.
class Outline {
 public:
  explicit Outline(const cgal::Face& walks) {
    for (const Ring& walk : walks) {
      const std::size_t first = corners_.size();
      for (const Point& point : walk) corners_.add({point});
      for (std::size_t i = 0; i < walk.size(); ++i) {
        link(CornerId(first + i), CornerId(first + (i + 1) % walk.size()));
      }
    }
  }

  IndexRange<CornerId> corners() const { return corners_.indices(); }
  const Point& at(CornerId c) const { return corners_[c].point; }
  const Point& before(CornerId c) const { return at(corners_[c].previous); }
  const Point& after(CornerId c) const { return at(corners_[c].next); }

  bool is_reflex(CornerId c) const { return orientation(before(c), at(c), after(c)) < 0; }

  /// Whether a cut from a reflex corner towards `target` leaves no angle there above 180°.
  bool relieves(CornerId c, const Point& target) const {
    return target != at(c) && orientation(before(c), at(c), target) >= 0 &&
           orientation(at(c), after(c), target) >= 0;
  }

  /// The ray must start into the interior.
  Hit shoot(CornerId from, const Point& target) const {
    spend(8 * corners_.size());
    const Segment ray{at(from), target};
    std::optional<Rational> nearest;
    CornerId struck;
    for (const CornerId c : corners()) {
      const auto t = reach(ray, c);
      if (!t || *t <= 0 || (nearest && *t >= *nearest)) continue;
      nearest = t;
      struck = c;
    }
    return {ray.at(*nearest), struck};
  }

  /// The side of the hit, from its corner on.
  Segment side_at(const Hit& hit) const { return {at(hit.corner), after(hit.corner)}; }

  void cut(CornerId from, const Hit& hit) {
    const CornerId to = hit.point == at(hit.corner) ? hit.corner : insert(hit.corner, hit.point);
    const CornerId from_twin = insert(from, at(from));
    const CornerId to_twin = insert(to, at(to));
    link(from, to_twin);
    link(to, from_twin);
  }

  std::vector<Ring> rings() const {
    std::vector<Ring> found;
    IndexedVector<CornerId, bool> seen(corners_.size());
    for (const CornerId first : corners()) {
      Ring ring;
      for (CornerId c = first; !seen[c]; c = corners_[c].next) {
        seen[c] = true;
        ring.push_back(at(c));
      }
      if (!ring.empty()) found.push_back(canonical(std::move(ring)));
    }
    std::ranges::sort(found, ring_before);
    return found;
  }

 private:
  struct Corner {
    Point point;
    CornerId previous;
    CornerId next;
  };

  void link(CornerId from, CornerId to) {
    corners_[from].next = to;
    corners_[to].previous = from;
  }

  CornerId insert(CornerId previous, const Point& point) {
    const CornerId added = corners_.add({point});
    link(added, corners_[previous].next);
    link(previous, added);
    return added;
  }

  /// How far along its line `ray` comes from the interior to corner `c` or to the side after it.
  std::optional<Rational> reach(const Segment& ray, CornerId c) const {
    const int hand = orientation(ray.from, ray.to, at(c));
    // Several corners may share a place, and only one of them faces the ray.
    if (hand == 0 && is_within_angle(before(c), at(c), after(c), ray.from)) {
      return dot(at(c) - ray.from, ray.to - ray.from) / squared_length(ray.to - ray.from);
    }
    if (hand >= 0 || orientation(ray.from, ray.to, after(c)) <= 0) return std::nullopt;
    return crossing_fraction(ray, {at(c), after(c)});
  }

  IndexedVector<CornerId, Corner> corners_;
};

/// A cut that relieves `from` and ends at one of the nearest corners which are `wanted`.
template <class Test>
std::optional<Hit> diagonal(const Outline& outline, CornerId from, Test wanted) {
  constexpr std::size_t diagonals_tried = 8;
  spend(8 * outline.corners().size());
  std::vector<std::pair<Rational, CornerId>> candidates;
  for (const CornerId to : outline.corners()) {
    if (!outline.relieves(from, outline.at(to)) || !wanted(to)) continue;
    candidates.emplace_back(squared_length(outline.at(to) - outline.at(from)), to);
  }
  std::ranges::sort(candidates);
  candidates.resize(std::min(candidates.size(), diagonals_tried));
  for (const auto& [squared, to] : candidates) {
    Hit hit = outline.shoot(from, outline.at(to));
    if (hit.corner == to && hit.point == outline.at(to)) return hit;
  }
  return std::nullopt;
}

std::optional<Hit> cut_for_two(const Outline& outline, CornerId from) {
  return diagonal(outline, from, [&](CornerId to) {
    return outline.is_reflex(to) && outline.relieves(to, outline.at(from));
  });
}

bool is_axis_parallel(const Segment& segment) {
  return segment.from.x == segment.to.x || segment.from.y == segment.to.y;
}

/// Extends a side if that needs no new coordinates, and otherwise prefers a diagonal.
std::optional<Hit> cut_for_one(const Outline& outline, CornerId from) {
  const Point& corner = outline.at(from);
  Hit shorter = outline.shoot(from, 2 * corner - outline.before(from));
  Hit longer = outline.shoot(from, 2 * corner - outline.after(from));
  if (squared_length(longer.point - corner) < squared_length(shorter.point - corner)) {
    std::swap(shorter, longer);
  }
  for (const Hit& hit : {shorter, longer}) {
    if (is_axis_parallel({corner, hit.point}) && is_axis_parallel(outline.side_at(hit))) return hit;
  }
  return diagonal(outline, from, [](CornerId) { return true; }).value_or(shorter);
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

Decomposition decompose(const Polygon& polygon) {
  if (is_convex(polygon)) return {{polygon.outer}};
  // CGAL's walks pass from ring to ring where they touch, as the angles inside do.
  Outline outline(polygon.holes.empty() ? cgal::Face{polygon.outer}
                                        : cgal::unite({&polygon, 1}).front());
  Decomposition result;
  for (const auto choose_cut : {cut_for_two, cut_for_one}) {
    // A cut adds corners, and one of those at its far end may be reflex.
    for (std::size_t i = 0; i < outline.corners().size(); ++i) {
      const CornerId corner(i);
      const auto hit = outline.is_reflex(corner) ? choose_cut(outline, corner) : std::nullopt;
      if (!hit) continue;
      result.cuts.push_back({outline.at(corner), hit->point});
      outline.cut(corner, *hit);
    }
  }
  result.pieces = outline.rings();
  return result;
}

}  // namespace showwork
