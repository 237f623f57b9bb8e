#include "kinds/physics/flock/kind.hpp"

namespace showwork::flock {

Surroundings surroundings_of(const Instance& instance, const std::set<std::string>* chosen) {
  const auto reaches = [&](const Vector& place, const Number& reach) {
    return instance.squared_gap(place) <= reach * reach;
  };
  const Vector& p = instance.self.position;
  const auto is_obstacle = [&](const Vector& q) { return reaches(q, instance.radius) && q != p; };
  Surroundings around{.obstacles = filtered(instance.obstacles, is_obstacle)};
  // Those who are taken for neighbours push too, unless separation has another radius.
  const bool pushes_alike = chosen != nullptr && instance.crowding() == instance.radius;
  const auto notice = [&](const Boid& boid, bool is_neighbor) {
    const auto& [name, q, velocity] = boid;
    if (is_neighbor) around.neighbors.push_back(name);
    if (is_neighbor) around.velocities.push_back(velocity);
    const bool pulls = instance.center == Center::flock ? &boid != &instance.self : is_neighbor;
    const bool pushes = pushes_alike ? is_neighbor : reaches(q, instance.crowding());
    if (pulls) around.company.push_back(q);
    if (pushes && q != p) around.crowd.push_back(q);
  };
  if (chosen != nullptr) notice(instance.self, chosen->contains(instance.self.name));
  for (const Boid& boid : instance.others) {
    const auto& [name, q, velocity] = boid;
    notice(boid, chosen != nullptr ? chosen->contains(name) : reaches(q, instance.radius));
  }
  return around;
}

Vector mean_of(const Vectors& vectors) {
  return std::accumulate(vectors.begin() + 1, vectors.end(), vectors.front()) / vectors.size();
}

PerRule<Vector> forces_from(const Instance& instance, const Surroundings& around, Terms terms) {
  const auto& [name, p, v] = instance.self;
  PerRule<Vector> forces;
  forces.fill(Vector::zero(p.size()));
  auto& [separation, alignment, avoidance, cohesion] = forces;
  for (const Vector& q : around.crowd) separation += terms.push(p - q);
  if (!around.velocities.empty()) alignment = terms.pull(around.velocities, v);
  for (const Vector& q : around.obstacles) avoidance += terms.push(p - q);
  if (!around.company.empty()) cohesion = terms.pull(around.company, p);
  return forces;
}

Vector weighted_sum(const Instance& instance, const PerRule<Vector>& forces) {
  const Vector zero = Vector::zero(instance.dimensions());
  return std::inner_product(instance.weights.begin(), instance.weights.end(), forces.begin(), zero);
}

Answers steer(const Instance& instance, const Surroundings& around, Terms terms) {
  PerRule<Vector> forces = forces_from(instance, around, terms);
  for (Vector& force : forces) force = instance.normalize && !force.is_zero() ? unit(force) : force;
  const Vector total = weighted_sum(instance, forces);
  const Vector velocity = instance.self.velocity + instance.dt * total;
  const Vector position = instance.self.position + instance.dt * velocity;
  return {{}, forces[0], forces[1], forces[2], forces[3], total, velocity, position};
}

Answers solve(const Instance& instance) {
  const Surroundings around = surroundings_of(instance);
  return changed(steer(instance, around), &Answers::neighbors, around.neighbors);
}

}  // namespace showwork::flock
