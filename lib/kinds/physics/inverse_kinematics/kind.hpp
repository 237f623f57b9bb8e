#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::inverse_kinematics {

struct Instance {
  /// From the shoulder to the elbow, and from there to the hand. Both are above 0.
  Number upper;
  Number lower;
  RealPoint target;

  /// Whether the hand stays on the target however the shoulder turns.
  bool turns_freely() const { return upper == lower && target == RealPoint(); }
  /// By the law of cosines. It is from -1 to 1 if the target is in reach.
  Number elbow_cosine() const {
    return (squared_length(target) - upper * upper - lower * lower) / (2 * upper * lower);
  }
};

/// The angles of the shoulder and of the elbow.
using Pose = std::array<Number, 2>;
using Poses = std::vector<Pose>;

struct Answers {
  Answer<bool, "reachable"> reachable;
  Answer<Poses, "solutions"> solutions;
  Answer<std::vector<RealPoint>, "elbows"> elbows;
  std::vector<Warning> warnings;
};

RealPoint elbow_in(const Instance& instance, const Pose& pose);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::inverse_kinematics
