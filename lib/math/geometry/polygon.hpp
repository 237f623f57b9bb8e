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

/// A closed chain of corners; the first is not repeated at the end. Two corners make a segment.
///
/// A canonical ring runs counterclockwise from its lowest, then leftmost, corner, and turns at
/// every corner. Rings that bound the same set are then equal.
using Ring = std::vector<Point>;

/// What is within `outer` and not within a hole. Its rings are simple, they may touch one another
/// at points, and its interior is in one piece.
///
/// A canonical polygon has canonical rings, and its holes are in the order of `ring_before`.
struct Polygon {
  Ring outer;
  std::vector<Ring> holes;

  bool is_segment() const { return outer.size() == 2; }
  bool operator==(const Polygon&) const = default;
};

/// Whether `a` is lower than `b`, or as low and further left.
bool lower(const Point& a, const Point& b);
/// Compares rings corner by corner, with `lower`.
bool ring_before(const Ring& a, const Ring& b);

/// `ring` must be simple, or a segment.
Ring canonical(Ring ring);
Polygon canonical(Polygon polygon);

/// The canonical ring of the axis-parallel rectangle with these opposite corners.
Ring rectangle(const Point& corner, const Point& opposite);
/// The least rectangle that holds `points` with `margin` to spare on every side.
Ring rectangle_around(std::span<const Point> points, const Rational& margin);
/// Canonical.
Ring convex_hull(std::vector<Point> points);

/// The side from corner `i` to the next.
Segment side(const Ring& ring, std::size_t i);
/// Those of all its rings.
std::vector<Segment> sides(const Polygon& polygon);
/// The same for a canonical polygon, each with the interior on its left.
std::vector<Segment> directed_sides(Polygon polygon);

Polygon translated(Polygon polygon, const Point& shift);
/// Every point p becomes -p. The result is canonical.
Polygon reflected(Polygon polygon);

// These take canonical polygons.
std::size_t corner_count(const Polygon& polygon);
/// The corners at which the angle inside is more than 180°.
std::size_t reflex_count(const Polygon& polygon);
bool is_convex(const Polygon& polygon);
Rational area(const Polygon& polygon);
Containment locate(const Polygon& polygon, const Point& point);

// Checks that rings, in either direction, make a sound Polygon.

/// Two sides of a ring that meet where they should not.
struct SelfContact {
  enum class Sort { cross, overlap, touch };

  Sort sort;
  std::size_t first;  // As for `side`.
  std::size_t second;
};

/// The first fault of a ring of three or more corners, none the same as the next; none if it is
/// simple.
std::optional<SelfContact> self_contact(const Ring& ring);

/// Whether all of the simple ring `a`, but for single points, is `where` with respect to `b`.
bool runs(const Ring& a, Containment where, const Ring& b);

/// Whether any two of its rings share a point.
bool rings_touch(const Polygon& polygon);

/// A point at which touching rings close a loop, and so cut the interior in two, if there is one.
std::optional<Point> severing_point(const Polygon& polygon);

}  // namespace showwork
