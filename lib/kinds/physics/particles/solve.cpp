
#include "kinds/physics/particles/kind.hpp"

namespace showwork::particles {
namespace {

/// Longer values are approximate.
constexpr std::size_t most_exact_digits = 24;

Vector to_places(const Vector& vector, std::size_t bits) {
  Vector result = vector;
  for (std::size_t i = 0; i < vector.size(); ++i) result[i] = to_binary_places(vector[i], bits);
  return result;
}

/// With `bits`, the result is rounded to so many binary places.
State step(const Instance& instance, const State& state, std::size_t bits = 0) {
  const State next =
      moved(instance, state, state.velocity + instance.dt * acceleration_at(instance, state, bits));
  return bits == 0 ? next : State{to_places(next.position, bits), to_places(next.velocity, bits)};
}

/// The finer of two runs, with the gap between them for its error.
Vector agreed(const Vector& fine, const Vector& coarse) {
  Vector result = fine;
  for (std::size_t i = 0; i < fine.size(); ++i) {
    const double value = fine[i].to_double();
    const double gap = std::abs((fine[i] - coarse[i]).to_double());
    if (std::abs(value) > 1e100) throw Error("the motion blows up, past 1e100; use a smaller dt");
    if (gap > 1e-15 * std::max(1e-15, std::abs(value))) {
      throw Error("the motion is too sensitive to rounding to follow further; use fewer steps");
    }
    result[i] = Number(Ball::rounded(value, gap + 1e-36));
  }
  return result;
}

/// Exact at first. An error bound that is carried from step to step grows far faster than the
/// error itself, so the rest is run twice, at two precisions.
std::vector<State> simulate(const Instance& instance) {
  std::vector<State> states;
  State fine = instance.start;
  try {
    while (states.size() < instance.steps) {
      const State next = step(instance, fine);
      if (!is_short(next.position, most_exact_digits) ||
          !is_short(next.velocity, most_exact_digits)) {
        break;
      }
      states.push_back(fine = next);
    }
    for (State coarse = fine; states.size() < instance.steps;) {
      fine = step(instance, fine, 224);
      coarse = step(instance, coarse, 160);
      states.push_back(
          {agreed(fine.position, coarse.position), agreed(fine.velocity, coarse.velocity)});
    }
  } catch (const Error& error) {
    throw Error("in step {}, {}", states.size() + 1, error.what());
  }
  return states;
}

}  // namespace

Vector acceleration_at(const Instance& instance, const State& state, std::size_t bits) {
  const Vector zero = Vector::zero(instance.dimensions());
  Vector force = instance.force.value_or(zero) - instance.drag * state.velocity;
  if (instance.spring) {
    const auto& [anchor, stiffness, rest_length] = *instance.spring;
    const Vector way = anchor - state.position;
    Number stretched = 1;
    if (rest_length != 0) {
      const Number distance = bits == 0 ? length(way) : to_binary_places(length(way), bits);
      if (distance == 0) {
        throw Error(
            "the particle is at the spring's anchor, so the spring has no direction to push in; "
            "move the start, or change dt");
      }
      stretched -= rest_length / distance;
    }
    force += stiffness * stretched * way;
  }
  return instance.gravity.value_or(zero) + force / instance.mass;
}

State moved(const Instance& instance, const State& state, const Vector& velocity) {
  const Vector& used = instance.scheme == Scheme::euler ? state.velocity : velocity;
  return {state.position + instance.dt * used, velocity};
}

Vector true_position_at(const Instance& instance, const Number& time) {
  return instance.start.position + time * instance.start.velocity +
         time * time / 2 * acceleration_at(instance, instance.start);
}

Answers solve(const Instance& instance) {
  Answers answers{.velocities = std::vector<Vector>(), .positions = std::vector<Vector>()};
  for (State& state : simulate(instance)) {
    answers.velocities->push_back(std::move(state.velocity));
    answers.positions->push_back(std::move(state.position));
  }
  if (instance.accelerates_evenly()) {
    answers.true_position = true_position_at(instance, instance.steps * instance.dt);
  }
  return answers;
}

}  // namespace showwork::particles
