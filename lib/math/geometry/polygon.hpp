#pragma once

#include "core/number/point.hpp"
#include "math/geometry/predicates.hpp"

namespace showwork {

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

}  // namespace showwork
