#include "math/geometry/polygon.hpp"

namespace showwork {
namespace {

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
  for (Point& corner : polygon.outer) corner = move(corner);
  for (Ring& hole : polygon.holes) {
    for (Point& corner : hole) corner = move(corner);
  }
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

}  // namespace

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
  const Ring way_down = half_hull(points);
  hull.insert(hull.end(), way_down.begin(), way_down.end());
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

Polygon translated(Polygon polygon, const Point& shift) {
  return moved(std::move(polygon), [&](const Point& corner) { return corner + shift; });
}

Polygon reflected(Polygon polygon) {
  return canonical(moved(std::move(polygon), [](const Point& corner) { return -corner; }));
}

std::size_t corner_count(const Polygon& polygon) {
  std::size_t count = polygon.outer.size();
  for (const Ring& hole : polygon.holes) count += hole.size();
  return count;
}

std::size_t reflex_count(const Polygon& polygon) {
  std::size_t count = count_turns(polygon.outer, -1);
  for (const Ring& hole : polygon.holes) count += count_turns(hole, 1);
  return count;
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

}  // namespace showwork
