#include "math/geometry/polygon.hpp"

#include "math/geometry/box_tree.hpp"

namespace showwork {
namespace {

bool between(const Rational& value, const Rational& a, const Rational& b) {
  return std::min(a, b) <= value && value <= std::max(a, b);
}

/// 1 if the ring turns left at corner `i`, -1 if it turns right, 0 if it does not turn.
int turn(const Ring& ring, std::size_t i) {
  const std::size_t size = ring.size();
  return orientation(ring[(i + size - 1) % size], ring[i], ring[(i + 1) % size]);
}

std::size_t count_turns(const Ring& ring, int way) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) count += turn(ring, i) == way ? 1 : 0;
  return count;
}

template <class Move>
Polygon moved(Polygon polygon, Move move) {
  polygon.outer = mapped(polygon.outer, move);
  for (Ring& hole : polygon.holes) hole = mapped(hole, move);
  return polygon;
}

/// The chain of left turns from the first of `points` up to, but without, the last.
Ring half_hull(const std::vector<Point>& points) {
  Ring chain;
  for (const Point& point : points) {
    while (chain.size() > 1 && orientation(chain[chain.size() - 2], chain.back(), point) <= 0) {
      chain.pop_back();
    }
    chain.push_back(point);
  }
  chain.pop_back();
  return chain;
}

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

int orientation(const Point& a, const Point& b, const Point& c) {
  const auto gap = [](const auto& to, const auto& from) {
    return Ball::around(to) - Ball::around(from);
  };
  const Ball rough = gap(b.x, a.x) * gap(c.y, a.y) - gap(b.y, a.y) * gap(c.x, a.x);
  if (const int sign = rough.sure_sign(); sign != 0) return sign;
  return cross(b - a, c - a).sign();
}

bool is_within_angle(const Point& before, const Point& corner, const Point& after,
                     const Point& point) {
  const bool left_of_in = orientation(before, corner, point) > 0;
  const bool left_of_out = orientation(corner, after, point) > 0;
  return orientation(before, corner, after) > 0 ? left_of_in && left_of_out
                                                : left_of_in || left_of_out;
}

bool angle_less(const Point& a, const Point& b) {
  const auto in_lower_half = [](const Point& v) { return v.y < 0 || (v.y == 0 && v.x < 0); };
  if (in_lower_half(a) != in_lower_half(b)) return in_lower_half(b);
  return cross(a, b) > 0;
}

bool contains(const Segment& segment, const Point& point) {
  const auto& [a, b] = segment;
  return between(point.x, a.x, b.x) && between(point.y, a.y, b.y) && orientation(a, b, point) == 0;
}

bool meet(const Segment& a, const Segment& b) {
  return cross_properly(a, b) || contains(a, b.from) || contains(a, b.to) || contains(b, a.from) ||
         contains(b, a.to);
}

bool cross_properly(const Segment& a, const Segment& b) {
  return orientation(a.from, a.to, b.from) * orientation(a.from, a.to, b.to) < 0 &&
         orientation(b.from, b.to, a.from) * orientation(b.from, b.to, a.to) < 0;
}

std::optional<Rational> crossing_fraction(const Segment& a, const Segment& b) {
  const Rational turn = cross(a.to - a.from, b.to - b.from);
  if (turn == 0) return std::nullopt;
  return cross(b.from - a.from, b.to - b.from) / turn;
}

Point nearest_point(const Segment& segment, const Point& point) {
  const Point direction = segment.to - segment.from;
  const Rational along = dot(point - segment.from, direction);
  if (along <= 0) return segment.from;
  const Rational whole = squared_length(direction);
  return along >= whole ? segment.to : segment.at(along / whole);
}

Rational signed_area(std::span<const Point> ring) {
  const auto swept = [&](const Point& a, auto i) { return cross(a, ring[(i + 1) % ring.size()]); };
  return total_of(ring, swept) / 2;
}

Containment locate(std::span<const Point> ring, const Point& point) {
  bool inside = false;  // Flipped by each side that passes to the right of the point.
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point& a = ring[i];
    const Point& b = ring[(i + 1) % ring.size()];
    if (!between(point.y, a.y, b.y)) continue;
    const int side = orientation(a, b, point);
    if (side == 0 && between(point.x, a.x, b.x)) return Containment::boundary;
    const bool rises = b.y > point.y;
    if ((a.y > point.y) != rises && (side > 0) == rises) inside = !inside;
  }
  return inside ? Containment::inside : Containment::outside;
}

bool lower(const Point& a, const Point& b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

bool ring_before(const Ring& a, const Ring& b) {
  return std::ranges::lexicographical_compare(a, b, lower);
}

Ring canonical(Ring ring) {
  std::ranges::rotate(ring, std::ranges::min_element(ring, lower));
  if (ring.size() < 3) return ring;
  // The lowest corner is convex, so the turn there gives the direction of the whole ring.
  if (turn(ring, 0) < 0) std::reverse(ring.begin() + 1, ring.end());
  Ring corners;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    if (turn(ring, i) != 0) corners.push_back(ring[i]);
  }
  return corners;
}

Polygon canonical(Polygon polygon) {
  polygon.outer = canonical(std::move(polygon.outer));
  for (Ring& hole : polygon.holes) hole = canonical(std::move(hole));
  std::ranges::sort(polygon.holes, ring_before);
  return polygon;
}

Ring rectangle(const Point& corner, const Point& opposite) {
  const auto [left, right] = std::minmax(corner.x, opposite.x);
  const auto [bottom, top] = std::minmax(corner.y, opposite.y);
  return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

Ring rectangle_around(std::span<const Point> points, const Rational& margin) {
  const auto [left, right] = std::ranges::minmax_element(points, {}, &Point::x);
  const auto [bottom, top] = std::ranges::minmax_element(points, {}, &Point::y);
  return rectangle({left->x - margin, bottom->y - margin}, {right->x + margin, top->y + margin});
}

Ring convex_hull(std::vector<Point> points) {
  std::ranges::sort(points, lower);
  points.erase(std::ranges::unique(points).begin(), points.end());
  if (points.size() < 3) return points;
  Ring hull = half_hull(points);
  std::ranges::reverse(points);
  append(hull, half_hull(points));
  return hull;
}

Segment side(const Ring& ring, std::size_t i) { return {ring[i], ring[(i + 1) % ring.size()]}; }

std::vector<Segment> sides(const Polygon& polygon) {
  std::vector<Segment> all;
  const auto add = [&](const Ring& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) all.push_back(side(ring, i));
  };
  add(polygon.outer);
  std::ranges::for_each(polygon.holes, add);
  return all;
}

std::vector<Segment> directed_sides(Polygon polygon) {
  std::ranges::for_each(polygon.holes, std::ranges::reverse);
  return sides(polygon);
}

Polygon translated(Polygon polygon, const Point& shift) {
  return moved(std::move(polygon), [&](const Point& corner) { return corner + shift; });
}

Polygon reflected(Polygon polygon) {
  return canonical(moved(std::move(polygon), [](const Point& corner) { return -corner; }));
}

std::size_t corner_count(const Polygon& polygon) {
  return polygon.outer.size() + total_of(polygon.holes, [](auto& hole) { return hole.size(); });
}

std::size_t reflex_count(const Polygon& polygon) {
  const auto in_hole = [](const Ring& hole) { return count_turns(hole, 1); };
  return count_turns(polygon.outer, -1) + total_of(polygon.holes, in_hole);
}

bool is_convex(const Polygon& polygon) { return reflex_count(polygon) == 0; }

Rational area(const Polygon& polygon) {
  Rational total = signed_area(polygon.outer);
  for (const Ring& hole : polygon.holes) total -= signed_area(hole);
  return total;
}

Containment locate(const Polygon& polygon, const Point& point) {
  for (const Ring& hole : polygon.holes) {
    const Containment where = locate(hole, point);
    if (where == Containment::inside) return Containment::outside;
    if (where == Containment::boundary) return where;
  }
  return locate(polygon.outer, point);
}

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
