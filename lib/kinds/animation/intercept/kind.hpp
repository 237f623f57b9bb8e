#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::intercept {

/// A ball, thrown at time 0 to a runner. Each moves in a straight line at a constant speed.
struct Instance {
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
  bool has_distance() const { return form != Form::speeds_only; }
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

struct Answers {
  Answer<bool, "possible"> possible;
  Answer<std::optional<Number>, "angle"> angle;
  Answer<std::optional<Number>, "time"> time;
  Answer<std::optional<Vector>, "point"> point;
  std::vector<Warning> warnings;
};

Analysis analyse(const Instance& instance);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::intercept
