#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::particles {

/// Whether a step moves by the old velocity or by the new one.
enum class Scheme { euler, symplectic };

struct State {
  Vector position;
  Vector velocity;
};

struct Spring {
  Vector anchor;
  Number stiffness;
  Number rest_length;
};

struct Instance {
  State start;
  Number dt;
  std::size_t steps = 0;
  Number mass;
  std::optional<Vector> gravity;
  std::optional<Vector> force;
  Number drag;
  std::optional<Spring> spring;
  Scheme scheme = Scheme::euler;

  std::size_t dimensions() const { return start.position.size(); }
  bool accelerates_evenly() const { return drag == 0 && !spring; }
  Number end_time() const { return steps * dt; }
};

struct Answers {
  Answer<std::vector<Vector>, "velocities"> velocities;
  Answer<std::vector<Vector>, "positions"> positions;
  Answer<Vector, "true_position"> true_position;
};

/// With `bits`, the spring's length is rounded to so many binary places. Throws Error at the anchor
/// of a spring that has a rest length.
Vector pull_of(const Spring& spring, const Vector& position, std::size_t bits = 0);
Vector acceleration_at(const Instance& instance, const State& state, std::size_t bits = 0);
/// The state one step later, if the velocity is then `velocity`.
State moved(const Instance& instance, const State& state, const Vector& velocity);
/// Requires that it accelerates evenly.
Vector true_position_at(const Instance& instance, const Number& time);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::particles
