#include "kinds/animation/intercept/chase.hpp"

#include "core/number/functions.hpp"

namespace showwork::intercept {
namespace {

/// The least root that is at least 0. Signs decide whether there is one, as they are exact where a
/// root is not, and neither formula takes one large value from another.
std::optional<Number> earliest_time(const Analysis& equation) {
  const auto& [a, b, c, discriminant, roots, earliest] = equation;
  if (c == 0) return 0;
  if (a >= 0 && (b >= 0 || discriminant < 0)) return std::nullopt;
  const Number root = discriminant == 0 ? Number() : sqrt(discriminant);
  return b > 0 ? (b + root) / (-2 * a) : 2 * c / (root - b);
}

/// The ball matches the runner's speed across the line of sight, and the earliest throw spends the
/// rest on going along it. So the angle needs no time, which may be a nested root.
std::optional<Number> earliest_angle(const Chase& chase, const Analysis& equation) {
  if (equation.c == 0 || chase.ball_speed == 0) return std::nullopt;
  const Number along =
      equation.discriminant / (4 * equation.c * chase.ball_speed * chase.ball_speed);
  return atan2_degrees(sqrt(1 - along), sqrt(along));
}

}  // namespace

Analysis analyse(const Chase& chase) {
  const Vector sight = chase.sight();
  Analysis result{.a = squared_length(chase.velocity) - chase.ball_speed * chase.ball_speed,
                  .b = 2 * dot(sight, chase.velocity),
                  .c = squared_length(sight)};
  result.discriminant = result.b * result.b - 4 * result.a * result.c;
  result.roots = quadratic_roots(result.a, result.b, result.c);
  if (const std::optional<Number> time = earliest_time(result)) {
    result.earliest = {*time, chase.runner_at(*time), earliest_angle(chase, result)};
  }
  return result;
}

Number arcsine(const Number& sine) { return atan2_degrees(sine, sqrt(1 - sine * sine)); }

std::optional<Number> angle_of_throw(const Chase& chase, const Vector& target) {
  if (target.size() != chase.thrower.size()) return std::nullopt;
  const Vector way = target - chase.thrower;
  if (way.is_zero() || chase.sight().is_zero()) return std::nullopt;
  return angle_between(chase.sight(), way);
}

}  // namespace showwork::intercept
