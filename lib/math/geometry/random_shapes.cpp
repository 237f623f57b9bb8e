#include "math/geometry/random_shapes.hpp"

namespace showwork {
namespace {

/// Edges that add up to nothing make a convex ring, when they are laid in order of angle.
std::optional<Ring> random_convex_ring(Random& random, int corners, int longest) {
  std::vector<Point> edges;
  Point closing;
  for (int i = 1; i < corners; ++i) {
    closing = closing - edges.emplace_back(random_point(random, -longest, longest));
  }
  edges.push_back(closing);
  if (abs(closing.x) > longest || abs(closing.y) > longest) return std::nullopt;
  if (has(edges, Point{})) return std::nullopt;
  std::ranges::stable_sort(edges, angle_less);
  std::partial_sum(edges.begin(), edges.end(), edges.begin());
  return edges;
}

/// Whether each corner turns by at least 18°, and has an angle of at least 26°.
bool has_plain_corners(const Ring& ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [before, corner] = side(ring, i);
    const Point in = corner - before;
    const Point out = ring[(i + 2) % ring.size()] - corner;
    const Rational turn = abs(cross(in, out));
    if (3 * turn < dot(in, out) || 2 * turn < -dot(in, out)) return false;
  }
  return true;
}

}  // namespace

Point random_point(Random& random, int low, int high) {
  const int x = random.between(low, high);
  return {x, random.between(low, high)};
}

Vector random_vector(Random& random, std::size_t size, int low, int high) {
  return Vector(mapped_up_to(size, [&](auto) { return Number(random.between(low, high)); }));
}

Vector random_direction(Random& random, std::size_t size) {
  const std::vector<std::vector<int>> flat{{3, 4}, {3, 4}, {5, 12}};
  const std::vector<std::vector<int>> solid{{1, 2, 2}, {1, 2, 2}, {0, 3, 4}, {2, 3, 6}, {1, 4, 8}};
  std::vector<int> sizes = random.pick(size == 2 ? flat : solid);
  random.shuffle(sizes);
  return Vector(mapped_up_to(size, [&](auto i) { return Number(random.nonzero(1) * sizes[i]); }));
}

std::optional<Polygon> random_shape(Random& random, const ShapeOrder& order) {
  const int convex_corners = order.corners - (order.concave ? 1 : 0);
  // The more edges there are, the shorter they must be to fit.
  const int longest = std::min(order.largest, 2 * order.largest / convex_corners + 1);
  const std::optional<Ring> ring = random_convex_ring(random, convex_corners, longest);
  if (!ring || !has_plain_corners(*ring)) return std::nullopt;

  Polygon shape = translated({canonical(*ring)}, -rectangle_around(*ring, 0).front());
  const auto [width, height] = size_of_shape(shape);
  const auto [shorter, longer] = std::minmax(width, height);
  if (shorter < order.smallest || longer > order.largest) return std::nullopt;
  // A sliver has no room for its name.
  if (5 * area(shape) < 2 * width * height) return std::nullopt;
  if (!order.concave) return shape;

  const Point dent = random_point(random, 1, order.largest - 1);
  if (locate(shape, dent) != Containment::inside) return std::nullopt;
  shape.outer.insert(shape.outer.begin() + random.between(1, convex_corners), dent);
  return has_plain_corners(shape.outer) ? std::optional(shape) : std::nullopt;
}

Point size_of_shape(const Polygon& shape) { return rectangle_around(shape.outer, 0)[2]; }

}  // namespace showwork
