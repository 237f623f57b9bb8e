#pragma once

#include <algorithm>
#include <ostream>
#include <vector>

#include "core/base/random.hpp"
#include "math/geometry/polygon.hpp"
#include "math/geometry/random_shapes.hpp"
#include "math/region/region.hpp"
#include "support/printing.hpp"

// Random shapes on a small grid, and overlap tests that know nothing of Minkowski sums. For tests
// of the layers that use lib/region.

namespace showwork {

inline std::ostream& operator<<(std::ostream& out, const Polygon& polygon) {
  for (const Point& corner : polygon.outer) out << corner;
  for (const Ring& hole : polygon.holes) out << " hole " << Polygon{hole};
  return out;
}

}  // namespace showwork

namespace showwork::testing {

inline Polygon random_segment(Random& random, int size) {
  const Point from = random_point(random, 0, size);
  const Point to = random_point(random, 0, size);
  return from == to ? random_segment(random, size) : Polygon{canonical(Ring{from, to})};
}

inline Ring random_ring(Random& random, int size, int most_corners) {
  const int count = random.between(3, most_corners);
  for (;;) {
    Ring ring;
    while (std::ssize(ring) < count) {
      const Point corner = random_point(random, 0, size);
      if (std::ranges::count(ring, corner) == 0) ring.push_back(corner);
    }
    if (!self_contact(ring)) return canonical(ring);
  }
}

/// Unit squares that hang together. Its holes often touch.
inline Polygon random_polyomino(Random& random, int size) {
  std::vector<Polygon> squares{{rectangle({0, 0}, {1, 1})}};
  for (int i = 0; i < 3 * size * size / 2; ++i) {
    const Point corner = random_point(random, 0, size - 1);
    squares.push_back({rectangle(corner, corner + Point{1, 1})});
  }
  return std::ranges::max(unite(squares), {}, [](const Polygon& part) { return area(part); });
}

/// Within a square of side `size`, which is at least 2.
inline Polygon random_polygon(Random& random, int size) {
  if (random.one_in(3)) return random_polyomino(random, size);
  Polygon polygon{random.one_in(3) ? rectangle({0, 0}, {size, size})
                                   : random_ring(random, size, 7)};
  const Ring hole = random_ring(random, size, 4);
  if (runs(hole, Containment::inside, polygon.outer) && !severing_point({polygon.outer, {hole}})) {
    polygon.holes.push_back(hole);
  }
  return polygon;
}

inline Polygon random_robot(Random& random) {
  if (random.one_in(3)) return random_segment(random, 2);
  if (random.one_in(3)) return {rectangle({0, 0}, random_point(random, 1, 2))};
  return random_polygon(random, random.between(2, 3));
}

/// Whether some of `body`, a polygon or a segment, is strictly inside or strictly outside `shape`.
inline bool reaches(const Polygon& body, Containment where, const Polygon& shape) {
  if (!body.is_segment()) {
    const auto operation = where == Containment::inside ? intersection : difference;
    return !operation({&body, 1}, {&shape, 1}).empty();
  }
  const Segment segment = side(body.outer, 0);
  std::vector<Rational> stops{0, 1};
  for (const Segment& edge : sides(shape)) {
    if (meet(segment, edge)) stops.push_back(crossing_fraction(segment, edge).value_or(0));
  }
  std::ranges::sort(stops);
  const auto between = [&](const Rational& a, const Rational& b) {
    return locate(shape, segment.at((a + b) / 2)) == where;
  };
  return std::ranges::adjacent_find(stops, between) != stops.end();
}

}  // namespace showwork::testing
