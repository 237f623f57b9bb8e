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

struct Instance {
  /// The one that is asked about.
  Boid self;
  /// In alphabetical order.
  std::vector<Boid> others;
  Number radius;
  std::optional<Number> separation_radius;
  std::vector<Vector> obstacles;
  PerRule<Number> weights;
  Center center = Center::neighbors;
  bool normalize = false;
  Number dt;

  std::size_t dimensions() const { return self.position.size(); }
  const Number& crowding() const { return separation_radius ? *separation_radius : radius; }
  bool reaches(const Vector& place, const Number& reach) const {
    return squared_length(place - self.position) <= reach * reach;
  }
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
  /// The neighbours'.
  std::vector<Vector> velocities;
  /// The places of the boids that push it, the obstacles that push it, and the boids that pull it.
  std::vector<Vector> crowd;
  std::vector<Vector> obstacles;
  std::vector<Vector> company;
};

Surroundings surroundings_of(const Instance& instance);

/// The push of one thing, given the way from it to the boid, which is not zero.
using Push = Vector (*)(const Vector& away);
Vector inverse_push(const Vector& away);

/// `vectors` must not be empty.
Vector mean_of(const std::vector<Vector>& vectors);

/// Before they are normalized or weighted.
PerRule<Vector> forces_from(const Instance& instance, const Surroundings& around,
                            Push push = inverse_push);
Vector weighted_sum(const Instance& instance, const PerRule<Vector>& forces);
/// All the answers but `neighbors`.
Answers steer(const Instance& instance, PerRule<Vector> forces);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::flock
