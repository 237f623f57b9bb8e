#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::path_quality {

struct Patch {
  std::string name;
  Polygon shape;
  Number cost;
};

using Terrain = std::vector<Patch>;

struct Instance {
  ByName<Points> paths;
  Obstacles obstacles;
  std::optional<Terrain> terrain;

  bool has_obstacles() const { return !obstacles.shapes.empty(); }
};

using Scores = ByName<Number>;

struct Answers {
  Answer<Scores, "length"> length;
  Answer<Scores, "turning"> turning;
  Answer<Scores, "cost"> cost;
  Answer<Scores, "clearance"> clearance;
  /// The best paths by each of those measures.
  Answer<ByName<Names>, "best"> best;
};

/// The steps from each point to the next that differs.
std::vector<Segment> legs_of(const Points& path);
/// For each turn, the dot and the cross product of the legs: a vector at the angle of the turn.
Points turns_of(const Points& path);

/// A part of a path that has one cost for a unit of length.
struct Stretch {
  Segment part;
  Number rate;

  Number cost() const { return rate * distance(part.from, part.to); }
};

std::vector<Stretch> stretches_of(const Points& path, const Terrain& terrain);

/// The shortest segment from a path to an obstacle. It has no length if they meet.
struct Approach {
  Segment gap;
  std::size_t obstacle;

  Number clearance() const { return distance(gap.from, gap.to); }
};

/// There must be an obstacle.
Approach closest_approach(const Points& path, const Obstacles& obstacles);
Scores score_each(const Instance& instance, const Callback<Number(const Points&)>& score);
/// Those with the least score, or with the most if the measure is clearance, alphabetically.
Named<Names> best_by(std::string_view measure, const Scores& scores);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::path_quality
