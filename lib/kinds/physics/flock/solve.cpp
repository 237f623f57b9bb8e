#include "kinds/physics/flock/kind.hpp"

namespace showwork::flock {

Surroundings surroundings_of(const Instance& instance) {
  const auto pushes = [&](const Vector& place, const Number& reach) {
    return instance.reaches(place, reach) && place != instance.self.position;
  };
  Surroundings around;
  for (const auto& [name, position, velocity] : instance.others) {
    const bool is_neighbor = instance.reaches(position, instance.radius);
    if (is_neighbor) {
      around.neighbors.push_back(name);
      around.velocities.push_back(velocity);
    }
    if (is_neighbor || instance.center == Center::flock) around.company.push_back(position);
    if (pushes(position, instance.crowding())) around.crowd.push_back(position);
  }
  for (const Vector& obstacle : instance.obstacles) {
    if (pushes(obstacle, instance.radius)) around.obstacles.push_back(obstacle);
  }
  return around;
}

Vector inverse_push(const Vector& away) { return away / squared_length(away); }

Vector mean_of(const std::vector<Vector>& vectors) {
  Vector sum = Vector::zero(vectors.front().size());
  for (const Vector& vector : vectors) sum += vector;
  return sum / vectors.size();
}

PerRule<Vector> forces_from(const Instance& instance, const Surroundings& around, Push push) {
  const Vector zero = Vector::zero(instance.dimensions());
  const auto away_from = [&](const std::vector<Vector>& places) {
    Vector sum = zero;
    for (const Vector& place : places) sum += push(instance.self.position - place);
    return sum;
  };
  const auto toward_mean = [&](const std::vector<Vector>& theirs, const Vector& own) {
    return theirs.empty() ? zero : mean_of(theirs) - own;
  };
  return {away_from(around.crowd), toward_mean(around.velocities, instance.self.velocity),
          away_from(around.obstacles), toward_mean(around.company, instance.self.position)};
}

Vector weighted_sum(const Instance& instance, const PerRule<Vector>& forces) {
  Vector sum = Vector::zero(instance.dimensions());
  for (std::size_t i = 0; i < forces.size(); ++i) sum += instance.weights[i] * forces[i];
  return sum;
}

Answers steer(const Instance& instance, PerRule<Vector> forces) {
  for (Vector& force : forces) {
    if (instance.normalize && !force.is_zero()) force = unit(force);
  }
  const Vector total = weighted_sum(instance, forces);
  const Vector velocity = instance.self.velocity + instance.dt * total;
  return {.separation = forces[0],
          .alignment = forces[1],
          .avoidance = forces[2],
          .cohesion = forces[3],
          .force = total,
          .velocity = velocity,
          .position = instance.self.position + instance.dt * velocity};
}

Answers solve(const Instance& instance) {
  Surroundings around = surroundings_of(instance);
  Answers answers = steer(instance, forces_from(instance, around));
  answers.neighbors = std::move(around.neighbors);
  return answers;
}

}  // namespace showwork::flock
