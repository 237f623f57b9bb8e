#include "math/geometry/predicates.hpp"

#include "core/number/ball.hpp"

namespace showwork {
namespace {

bool between(const Rational& value, const Rational& a, const Rational& b) {
  return std::min(a, b) <= value && value <= std::max(a, b);
}

Ball rough_difference(const Rational& a, const Rational& b) {
  return Ball::around(a) - Ball::around(b);
}

}  // namespace

int orientation(const Point& a, const Point& b, const Point& c) {
  const Ball rough = rough_difference(b.x, a.x) * rough_difference(c.y, a.y) -
                     rough_difference(b.y, a.y) * rough_difference(c.x, a.x);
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
  Rational twice;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    twice += cross(ring[i], ring[(i + 1) % ring.size()]);
  }
  return twice / 2;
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

}  // namespace showwork
