#pragma once

#include "core/number/point.hpp"

namespace showwork {

/// The closed segment between two points, which may be the same.
struct Segment {
  Point from;
  Point to;

  /// The point a fraction `t` of the way along.
  Point at(const Rational& t) const { return from + t * (to - from); }
};

/// 1 if `c` is to the left of the line from `a` to `b`, -1 if it is to the right, 0 if it is on it.
int orientation(const Point& a, const Point& b, const Point& c);

/// Whether `point` is strictly within the angle on the left of the way from `before` through
/// `corner` to `after`.
bool is_within_angle(const Point& before, const Point& corner, const Point& after,
                     const Point& point);

/// Whether the direction `a` comes before `b`, counterclockwise from the positive x-axis.
bool angle_less(const Point& a, const Point& b);

bool contains(const Segment& segment, const Point& point);

/// Whether the two share a point.
bool meet(const Segment& a, const Segment& b);

/// Whether each passes from one side of the other to its other side.
bool cross_properly(const Segment& a, const Segment& b);

/// The fraction of the way along `a` at which its line meets that of `b`; none if they are
/// parallel.
std::optional<Rational> crossing_fraction(const Segment& a, const Segment& b);

Point nearest_point(const Segment& segment, const Point& point);

/// The area inside a closed chain of corners: positive if they run counterclockwise.
Rational signed_area(std::span<const Point> ring);

enum class Containment { outside, boundary, inside };

/// Where `point` is with respect to a closed chain of corners, in either direction.
Containment locate(std::span<const Point> ring, const Point& point);

}  // namespace showwork
