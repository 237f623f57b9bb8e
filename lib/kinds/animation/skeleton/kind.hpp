#pragma once

#include <optional>
#include <vector>

#include "kinds/animation/skeleton/pose.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::skeleton {

namespace limits {
inline constexpr std::size_t joints = 500;
/// Turns in space, or by irrational angles, that move the point. Each widens the error bounds.
inline constexpr std::size_t hard_turns = 32;
inline constexpr std::size_t drawn_joints = 20;
}  // namespace limits

struct Instance {
  Skeleton skeleton;
  std::optional<SkinPoint> point;
  /// Whether the file gave the root an offset, on which no answer depends.
  bool root_is_placed = false;
};

const KeySet& keys();
Instance read(Node problem);

Vector homogeneous(const Vector& point);
/// `local` and `inverse`.
Record local_answers(const Skeleton& skeleton);
/// Those and, with a point, `coordinates` and `bind`.
Record bind_answers(const Instance& instance);
/// `matrix` and `posed`, if this is what moves the point.
Record pose_answers(const Instance& instance, const Motion& motion);

void narrate(const Instance& instance, Steps& steps);

std::optional<Figure> bind_figure(const Instance& instance);
/// With a frame for each of `turns`, which are made in that order; other joints turn at the last.
std::optional<Figure> pose_figure(const Instance& instance, const std::vector<Joint>& turns);

/// Reads matrices that are labelled as the working labels them.
OwnReader labelled_matrices(const Skeleton& skeleton);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

Kind kind();

}  // namespace showwork::skeleton
