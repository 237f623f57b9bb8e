#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::flock {

struct Boid {
  std::string name;
  Vector position;
  Vector velocity;
};

/// Whose centre cohesion pulls toward.
enum class Center { neighbors, flock };

/// The four rules of the model, in the order of their answers.
inline constexpr std::array rule_names{"separation", "alignment", "avoidance", "cohesion"};
template <class T>
using PerRule = std::array<T, rule_names.size()>;
using Vectors = std::vector<Vector>;

struct Instance {
  /// The one that is asked about.
  Boid self;
  /// In alphabetical order.
  std::vector<Boid> others;
  Number radius;
  std::optional<Number> separation_radius;
  Vectors obstacles;
  std::vector<Number> weights;
  Center center = Center::neighbors;
  bool normalize = false;
  Number dt;

  std::size_t dimensions() const { return self.position.size(); }
  const Number& crowding() const { return separation_radius ? *separation_radius : radius; }
  Number squared_gap(const Vector& place) const { return squared_length(place - self.position); }
};

struct Answers {
  Answer<Names, "neighbors"> neighbors;
  Answer<Vector, "separation"> separation;
  Answer<Vector, "alignment"> alignment;
  Answer<Vector, "avoidance"> avoidance;
  Answer<Vector, "cohesion"> cohesion;
  Answer<Vector, "force"> force;
  Answer<Vector, "velocity"> velocity;
  Answer<Vector, "position"> position;

  PerRule<Vector> forces() const { return {*separation, *alignment, *avoidance, *cohesion}; }
};

/// What the boid takes notice of.
struct Surroundings {
  Names neighbors;
  /// The places of the boids that push it, its neighbours' velocities, and the places of the
  /// obstacles that push it and of the boids that pull it.
  Vectors crowd;
  Vectors velocities;
  Vectors obstacles;
  Vectors company;
};

/// With `chosen`, as if those were its neighbours.
Surroundings surroundings_of(const Instance& instance, const std::set<std::string>* chosen = {});
/// `vectors` must not be empty.
Vector mean_of(const Vectors& vectors);

/// The terms of the forces, which students get wrong.
struct Terms {
  /// Of one thing, given the way from it to the boid, which is not zero.
  Vector (*push)(const Vector&) = [](const Vector& away) { return away / squared_length(away); };
  /// Toward the values of others, given its own.
  Vector (*pull)(const Vectors&, const Vector&) = [](auto& all, auto& own) {
    return mean_of(all) - own;
  };
};

/// Before they are normalized or weighted.
PerRule<Vector> forces_from(const Instance& instance, const Surroundings& around, Terms terms = {});
Vector weighted_sum(const Instance& instance, const PerRule<Vector>& forces);
/// All the answers but `neighbors`.
Answers steer(const Instance& instance, const Surroundings& around, Terms terms = {});

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::flock
