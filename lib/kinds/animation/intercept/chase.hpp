#pragma once

#include <optional>
#include <vector>

#include "core/number/linear.hpp"

namespace showwork::intercept {

/// A ball, thrown at time 0 to a runner. Each moves in a straight line at a constant speed.
struct Chase {
  /// In the first two, the line of sight is the x-axis and the runner moves along y.
  enum class Form { speeds_only, right_angle, general };

  Form form = Form::general;
  Number ball_speed;
  Vector thrower;
  Vector runner;
  Vector velocity;

  Vector sight() const { return runner - thrower; }
  Vector runner_at(const Number& time) const { return runner + time * velocity; }
  bool is_general() const { return form == Form::general; }
};

struct Catch {
  Number time;
  Vector point;
  /// There is none if the catch is made where the thrower stands.
  std::optional<Number> angle;
};

/// The runner is as far from the thrower as the ball can be when a t² + b t + c = 0.
struct Analysis {
  Number a;
  Number b;
  Number c;
  Number discriminant;
  /// Ascending.
  std::vector<Number> roots;
  /// None if no throw meets the runner.
  std::optional<Catch> earliest;
};

Analysis analyse(const Chase& chase);

/// In degrees, for a sine from -1 to 1.
Number arcsine(const Number& sine);

/// The angle between the line of sight and a throw at `target`, if both have a direction.
std::optional<Number> angle_of_throw(const Chase& chase, const Vector& target);

}  // namespace showwork::intercept
