#include "kinds/physics/inverse_kinematics/kind.hpp"

namespace showwork::inverse_kinematics {

RealPoint elbow_in(const Instance& instance, const Pose& pose) {
  return instance.upper * RealPoint{cos_degrees(pose[0]), sin_degrees(pose[0])};
}

Answers solve(const Instance& instance) {
  const auto& [upper, lower, target] = instance;
  if (instance.turns_freely()) {
    const Text any = "The folded arm reaches the target at every angle of the shoulder.";
    return {true, Poses{{0, 180}}, std::vector<RealPoint>{{upper, 0}}, {{"infinitely-many", any}}};
  }
  const Number cosine = instance.elbow_cosine();
  Poses poses;
  std::vector<RealPoint> elbows;
  // The roots of s² + cos² − 1, ascending.
  for (const Number& negated_sine : quadratic_roots(1, 0, cosine * cosine - 1)) {
    // With the shoulder at 0°, the hand is so far along and across. That is turned onto the target.
    const RealPoint along = (upper + lower * cosine) * target;
    const RealPoint across = -lower * negated_sine * RealPoint{target.y, -target.x};
    RealPoint& elbow = elbows.emplace_back(upper / squared_length(target) * (along + across));
    if (elbow.y == 0) elbow.y = 0;  // So that an approximation cannot give -180°.
    poses.push_back({atan2_degrees(elbow.y, elbow.x), atan2_degrees(-negated_sine, cosine)});
  }
  return {abs(cosine) <= 1, poses, elbows};
}

}  // namespace showwork::inverse_kinematics
