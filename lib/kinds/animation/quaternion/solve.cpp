#include "kinds/animation/quaternion/kind.hpp"

namespace showwork::quaternion {
namespace {

/// q v q* − |q|² v, which is quadratic in q, and plainly 0 along the axis.
Vector displacement(const Quaternion& q, const Vector& v) {
  const Vector u = vector_part(q);
  return 2 * (q[0] * cross(u, v) + cross(u, cross(u, v)));
}

/// The point after `steps` steps along the great circle. The first step is from `from` to `to`.
Quaternion stepped(Quaternion from, Quaternion to, std::int64_t steps) {
  const Number twice_cosine = 2 * dot(from, to);
  for (; steps > 0; --steps) from = std::exchange(to, twice_cosine * to - from);
  for (; steps < 0; ++steps) to = std::exchange(from, twice_cosine * from - to);
  return from;
}

/// A multiple of the slerp of two unit quaternions, if halving and repeating the arc reach it
/// exactly. That needs no angle, so it works even if the angle is not exact.
std::optional<Quaternion> by_halving(const Quaternion& from, Quaternion to, const Number& t) {
  constexpr int finest = 8;
  constexpr int farthest = 8;
  if (!t.is_rational() || !(finest * t.rational()).is_integer() || abs(t) > farthest) {
    return std::nullopt;
  }
  Rational steps = t.rational();
  for (; !(2 * steps).is_integer(); steps *= 2) {
    // Between ends that are nearly opposite, an inexact length may be too near 0 to divide by.
    const Number size = length(from + to);
    if (!size.is_exact()) return std::nullopt;
    to = (from + to) / size;
  }
  const std::int64_t whole = *floor(steps).to_integer();
  Quaternion result = stepped(from, to, whole);
  if (!steps.is_integer()) result += stepped(from, to, whole + 1);
  return all_of(result, &Number::is_exact) ? std::optional(result) : std::nullopt;
}

}  // namespace

Quaternion from_parts(const Number& scalar, const Vector& vector) {
  return {scalar, vector[0], vector[1], vector[2]};
}

Quaternion product(const Quaternion& a, const Quaternion& b) {
  const Vector u = vector_part(a);
  const Vector v = vector_part(b);
  return from_parts(a[0] * b[0] - dot(u, v), a[0] * v + b[0] * u + cross(u, v));
}

Quaternion Bearing::value() const {
  const Quaternion q = cos_degrees(angle) * along + sin_degrees(angle) * across;
  return is_unit ? q / length(along) : q;
}

std::optional<Quaternion> Bearing::inverse() const {
  if (squared_norm() == 0) return std::nullopt;
  return conjugate(value()) / squared_norm();
}

std::optional<Vector> Bearing::rotate(const Vector& v) const {
  if (squared_norm() == 0) return std::nullopt;
  Vector moved = displacement(along, v);
  if (!angle.is_exact() || angle != 0) {
    const Vector other = displacement(across, v);
    const Vector mixed = displacement(along + across, v) - moved - other;
    moved = (moved + other + cos_degrees(2 * angle) * (moved - other) +
             sin_degrees(2 * angle) * mixed) /
            2;
  }
  return v + moved / squared_length(along);
}

std::optional<Matrix> Bearing::matrix() const {
  if (squared_norm() == 0) return std::nullopt;
  const auto image = [&](const Vector& axis) { return *rotate(axis); };
  return transposed({mapped(Matrix::identity(3).rows, image)});
}

Bearing bearing_of(const AxisAngle& turn) {
  return {Vector::basis(4, 0), from_parts(0, unit(turn.axis)), turn.angle / 2, true};
}

Bearing bearing_of(const Slerp& slerp) {
  const auto& [from, to, t] = slerp;
  if (are_parallel(from, to)) return {.along = from, .is_unit = true};
  if (t.is_rational() && (t == 0 || t == 1)) return {.along = t == 0 ? from : to, .is_unit = true};
  if (auto exact = by_halving(unit(from), unit(to), t)) return {.along = *exact, .is_unit = true};
  return {unit(from), unit(to - projection(to, from)), t * angle_between(from, to), true};
}

Bearing result_of(const Instance& instance) {
  if (const auto* turn = std::get_if<AxisAngle>(&instance.source)) return bearing_of(*turn);
  if (const auto* all = std::get_if<Product>(&instance.source)) return {all->by(product)};
  return bearing_of(std::get<Slerp>(instance.source).shortened());
}

Answers answers_of(const Instance& instance, const Bearing& q) {
  Answers answers{q.value(), sqrt(q.squared_norm()), conjugate(q.value()), q.inverse(), q.matrix()};
  if (instance.rotate) answers.rotated = q.rotate(*instance.rotate);
  return answers;
}

Answers solve(const Instance& instance) { return answers_of(instance, result_of(instance)); }

}  // namespace showwork::quaternion
