#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::potential_field {

struct Obstacle {
  std::string name;
  /// A disk has one corner, its centre.
  Polygon shape;
  Number radius;

  bool is_disk() const { return shape.outer.size() == 1; }
};

struct Instance {
  Point start;
  Point goal;
  std::vector<Obstacle> obstacles;
  Number attraction;
  Number repulsion;
  Number range;
  std::optional<Number> step;
  /// 0 without a `step`.
  std::size_t steps = 0;
};

using Positions = std::vector<RealPoint>;

struct Answers {
  Answer<Number, "potential"> potential;
  Answer<RealPoint, "attractive"> attractive;
  Answer<RealPoint, "repulsive"> repulsive;
  Answer<RealPoint, "force"> force;
  Answer<Positions, "positions"> positions;
  std::vector<Warning> warnings;
};

enum class Slip { none, range_ignored, from_center, chain_rule_omitted, not_normalized };

/// How a point lies with respect to one obstacle.
struct Gap {
  /// At most 0 if it is on or in the obstacle, and the rest is then of no use.
  Number distance;
  /// Of length 1, away from the nearest point.
  RealPoint direction;
  bool is_tied = false;
};

Gap gap_to(const Obstacle& obstacle, const RealPoint& at);

struct Push {
  const Obstacle* obstacle;
  Gap gap;
  Number potential;
  RealPoint force;
};

/// The field at one point.
struct Sample {
  RealPoint at;
  Number potential;
  RealPoint attractive;
  RealPoint repulsive;
  std::vector<Push> pushes;

  RealPoint force() const { return attractive + repulsive; }
};

/// Throws Error where there is no force, with words to follow "the start": "is on or in P1".
Sample sample_at(const Instance& instance, const RealPoint& at, Slip slip = Slip::none);
/// The first, and one after each of so many steps.
std::vector<Sample> descend(const Instance& instance, const RealPoint& first, std::size_t steps,
                            Slip slip = Slip::none);
Answers answers_for(const Instance& instance, const std::vector<Sample>& samples);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::potential_field
