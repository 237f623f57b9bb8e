#include "kinds/physics/particles/kind.hpp"

namespace showwork::particles {
namespace {

/// Longer values are approximate.
constexpr std::size_t most_digits = 24;

/// With `bits`, the result is rounded to so many binary places.
State step(const Instance& instance, const State& state, std::size_t bits = 0) {
  const auto rounded = [bits](const Number& x) { return Number(to_binary_places(x, bits)); };
  const auto to_places = [&](const Vector& vector) { return Vector(mapped(vector, rounded)); };
  const Vector a = acceleration_at(instance, state, bits);
  const State next = moved(instance, state, state.velocity + instance.dt * a);
  return bits == 0 ? next : State{to_places(next.position), to_places(next.velocity)};
}

/// The finer of two runs, with the gap between them for its error.
Vector agreed(const Vector& fine, const Vector& coarse) {
  return Vector(mapped(fine, [&](const Number& x, std::size_t i) {
    const double value = x.to_double();
    const double gap = std::abs((x - coarse[i]).to_double());
    if (std::abs(value) > 1e100) throw Error("the motion blows up, past 1e100; use a smaller dt");
    const double allowed = 1e-15 * std::max(1e-15, std::abs(value));
    if (gap <= allowed) return Number(Ball::rounded(value, gap + 1e-36));
    throw Error("the motion is too sensitive to rounding to follow further; use fewer steps");
  }));
}

}  // namespace

Vector pull_of(const Spring& spring, const Vector& position, std::size_t bits) {
  const Vector way = spring.anchor - position;
  if (spring.rest_length == 0) return spring.stiffness * way;
  const Number distance = bits == 0 ? length(way) : to_binary_places(length(way), bits);
  if (distance != 0) return spring.stiffness * (1 - spring.rest_length / distance) * way;
  throw Error(
      "the particle is at the spring's anchor, so the spring has no direction to push in; move the "
      "start, or change dt");
}

Vector acceleration_at(const Instance& instance, const State& state, std::size_t bits) {
  const Vector zero = Vector::zero(instance.dimensions());
  Vector force = instance.force.value_or(zero) - instance.drag * state.velocity;
  if (instance.spring) force += pull_of(*instance.spring, state.position, bits);
  return instance.gravity.value_or(zero) + force / instance.mass;
}

State moved(const Instance& instance, const State& state, const Vector& velocity) {
  const Vector& used = instance.scheme == Scheme::euler ? state.velocity : velocity;
  return {state.position + instance.dt * used, velocity};
}

Vector true_position_at(const Instance& instance, const Number& time) {
  const auto& [p, v] = instance.start;
  return p + time * v + time * time / 2 * acceleration_at(instance, instance.start);
}

// Exact at first. An error bound that is carried from step to step grows far faster than the error
// itself, so the rest is run twice, at two precisions.
Answers solve(const Instance& instance) {
  std::vector<State> all;
  State fine = instance.start;
  try {
    while (all.size() < instance.steps) {
      const State next = step(instance, fine);
      if (!is_short(next.position, most_digits) || !is_short(next.velocity, most_digits)) break;
      all.push_back(next);
      fine = next;
    }
    for (State rough = fine; all.size() < instance.steps;) {
      fine = step(instance, fine, 224);
      rough = step(instance, rough, 160);
      all.push_back({agreed(fine.position, rough.position), agreed(fine.velocity, rough.velocity)});
    }
  } catch (const Error& error) {
    throw Error("in step {}, {}", all.size() + 1, error.what());
  }
  Answers answers{mapped(all, &State::velocity), mapped(all, &State::position)};
  if (!instance.accelerates_evenly()) return answers;
  answers.true_position = true_position_at(instance, instance.end_time());
  return answers;
}

}  // namespace showwork::particles
