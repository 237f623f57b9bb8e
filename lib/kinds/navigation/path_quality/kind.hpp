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
};

using Scores = ByName<Number>;

/// The names of the best paths by each measure. It is a record, whose fields are those measures.
struct Best {
  ByName<Names> by_measure;
};

struct Answers {
  Answer<Scores, "length"> length;
  Answer<Scores, "turning"> turning;
  Answer<Scores, "cost"> cost;
  Answer<Scores, "clearance"> clearance;
  Answer<Best, "best"> best;
};

/// The steps from each point to the next that differs.
std::vector<Segment> legs_of(const Points& path);
/// For each turn, the dot and the cross product of the legs: a vector at the angle of the turn.
Points turns_of(const Points& path);
/// The sum of the angles of those vectors, each taken without its sign.
Number total_turning(const Points& turns);

/// A part of a path that has one cost for a unit of length.
struct Stretch {
  Segment part;
  Number rate;
};

std::vector<Stretch> stretches_of(const Points& path, const Terrain& terrain);

/// The shortest segment from a path to an obstacle. It has no length if they meet.
struct Approach {
  Segment gap;
  std::size_t obstacle;
};

/// There must be an obstacle.
Approach closest_approach(const Points& path, const Obstacles& obstacles);

Scores score_each(const Instance& instance, const std::function<Number(const Points&)>& score);
/// Those with the least score, or with the `most`, alphabetically.
Names best_of(const Scores& scores, bool most);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::path_quality

template <>
struct showwork::AnswerType<showwork::path_quality::Best> {
  static Shape shape() {
    const Shape names = shape_of<Names>();
    return shape::record(
        {{"length", names}, {"turning", names}, {"cost", names}, {"clearance", names}});
  }
  static Value to_value(const path_quality::Best& best) {
    return showwork::to_value(best.by_measure);
  }
  static path_quality::Best from_value(const Value& value) {
    return {value_as<ByName<Names>>(value)};
  }
};
