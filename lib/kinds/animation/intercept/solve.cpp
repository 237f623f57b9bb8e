#include "kinds/animation/intercept/kind.hpp"

namespace showwork::intercept {
namespace {

/// The least root that is at least 0. Signs decide whether there is one, because they are exact
/// even if a root is not. Neither formula subtracts one large value from another.
std::optional<Number> earliest_time(const Analysis& equation) {
  const auto& [a, b, c, discriminant, roots, earliest] = equation;
  if (c == 0) return 0;
  if (a >= 0 && (b >= 0 || discriminant < 0)) return std::nullopt;
  const Number root = discriminant == 0 ? Number() : sqrt(discriminant);
  return b > 0 ? (b + root) / (-2 * a) : 2 * c / (root - b);
}

/// The ball matches the runner's speed across the line of sight, and uses the rest of its speed
/// along that line. So the angle can be found without the time, which may be a nested root.
std::optional<Number> earliest_angle(const Instance& instance, const Analysis& equation) {
  if (equation.c == 0 || instance.ball_speed == 0) return std::nullopt;
  const Number along =
      equation.discriminant / (4 * equation.c * instance.ball_speed * instance.ball_speed);
  return atan2_degrees(sqrt(1 - along), sqrt(along));
}

}  // namespace

Analysis analyse(const Instance& instance) {
  const Vector sight = instance.sight();
  Analysis result{
      .a = squared_length(instance.velocity) - instance.ball_speed * instance.ball_speed,
      .b = 2 * dot(sight, instance.velocity),
      .c = squared_length(sight)};
  result.discriminant = result.b * result.b - 4 * result.a * result.c;
  result.roots = quadratic_roots(result.a, result.b, result.c);
  if (const std::optional<Number> time = earliest_time(result)) {
    result.earliest = {*time, instance.runner_at(*time), earliest_angle(instance, result)};
  }
  return result;
}

Answers solve(const Instance& instance) {
  const std::optional<Catch> made = analyse(instance).earliest;
  Answers answers{.possible = made.has_value(), .angle = made ? made->angle : std::nullopt};
  if (instance.has_distance()) answers.time = made ? std::optional(made->time) : std::nullopt;
  if (instance.is_general()) answers.point = made ? std::optional(made->point) : std::nullopt;
  if (!made || made->angle) return answers;
  warn(answers, "no-angle",
       "The runner meets the ball where the thrower stands, so there is no throw and no angle.");
  return answers;
}

}  // namespace showwork::intercept
