#include "kinds/physics/inverse_kinematics/kind.hpp"

namespace showwork::inverse_kinematics {

Number elbow_cosine(const Instance& instance) {
  const auto& [upper, lower, target] = instance;
  return (squared_length(target) - upper * upper - lower * lower) / (2 * upper * lower);
}

RealPoint elbow_in(const Instance& instance, const Pose& pose) {
  return instance.upper * RealPoint{cos_degrees(pose[0]), sin_degrees(pose[0])};
}

Answers solve(const Instance& instance) {
  const auto& [upper, lower, target] = instance;
  if (instance.turns_freely()) {
    return {.reachable = true,
            .solutions = std::vector<Pose>{{0, 180}},
            .elbows = std::vector<RealPoint>{{upper, 0}},
            .warnings = {{"infinitely-many",
                          "The folded arm reaches the target at every angle of the shoulder."}}};
  }
  const Number cosine = elbow_cosine(instance);
  Answers answers{.reachable = abs(cosine) <= 1,
                  .solutions = std::vector<Pose>(),
                  .elbows = std::vector<RealPoint>()};
  // The roots of s² + cos² − 1, ascending.
  for (const Number& negated_sine : quadratic_roots(1, 0, cosine * cosine - 1)) {
    // With the shoulder at 0°, the hand is at (along, across). That is turned onto the target.
    const Number along = upper + lower * cosine;
    const Number across = -lower * negated_sine;
    RealPoint elbow =
        upper / squared_length(target) * (along * target + across * RealPoint{target.y, -target.x});
    if (elbow.y == 0) elbow.y = 0;  // So that an approximation cannot give -180°.
    answers.solutions->push_back(
        {atan2_degrees(elbow.y, elbow.x), atan2_degrees(-negated_sine, cosine)});
    answers.elbows->push_back(elbow);
  }
  return answers;
}

}  // namespace showwork::inverse_kinematics
