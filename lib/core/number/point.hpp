#pragma once

#include "core/number/functions.hpp"

namespace showwork {

/// A point or a displacement in the plane. Ordered by x, then y.
template <class Scalar>
struct Vector2 {
  Scalar x;
  Scalar y;

  friend Vector2 operator+(const Vector2& a, const Vector2& b) { return {a.x + b.x, a.y + b.y}; }
  friend Vector2 operator-(const Vector2& a, const Vector2& b) { return {a.x - b.x, a.y - b.y}; }
  friend Vector2 operator-(const Vector2& a) { return {-a.x, -a.y}; }
  friend Vector2 operator*(const Scalar& k, const Vector2& a) { return {k * a.x, k * a.y}; }
  friend Vector2 operator/(const Vector2& a, const Scalar& k) { return {a.x / k, a.y / k}; }

  friend Scalar dot(const Vector2& a, const Vector2& b) { return a.x * b.x + a.y * b.y; }
  /// Positive when `b` points to the left of `a`.
  friend Scalar cross(const Vector2& a, const Vector2& b) { return a.x * b.y - a.y * b.x; }
  friend Scalar squared_length(const Vector2& a) { return dot(a, a); }
  friend Number length(const Vector2& a) { return sqrt(Number(squared_length(a))); }
  friend Number distance(const Vector2& a, const Vector2& b) { return length(b - a); }

  friend auto operator<=>(const Vector2&, const Vector2&) = default;
};

/// The square of the distance from `point` to the segment between the other two.
template <class Scalar>
Scalar squared_distance(const Vector2<Scalar>& point, const Vector2<Scalar>& from,
                        const Vector2<Scalar>& to) {
  const Vector2<Scalar> way = to - from;
  const Vector2<Scalar> out = point - from;
  const Scalar along = dot(out, way);
  if (along <= 0) return squared_length(out);
  const Scalar whole = squared_length(way);
  return squared_length(along >= whole ? point - to : out - (along / whole) * way);
}

/// Polygons and meshes have rational corners, so every predicate on them is exact and quick.
using Point = Vector2<Rational>;

/// A point whose coordinates may hold square roots.
using RealPoint = Vector2<Number>;

inline RealPoint to_real(const Point& point) { return {point.x, point.y}; }

}  // namespace showwork
