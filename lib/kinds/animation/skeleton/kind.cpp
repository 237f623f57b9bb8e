#include "kinds/animation/skeleton/kind.hpp"

#include <algorithm>

namespace showwork::skeleton {
namespace {

constexpr std::string_view example = R"({
  "kind": "skeleton",
  "title": "An arm raises a torch",
  "joints": [
    {"name": "a"},
    {"name": "b", "parent": "a", "offset": [5, 0], "angle": 90},
    {"name": "c", "parent": "b", "offset": [4, 0], "angle": -60}
  ],
  "point": {"frame": "c", "at": [4, 0]}
}
)";

std::vector<LegacyAnswer> answers() {
  return {
      {"local", shape::map(shape::matrix()),
       "For each joint but the root, the matrix from its frame to its parent's, in the bind pose."},
      {"inverse", shape::map(shape::matrix()), "The same, from the parent's frame to the joint's."},
      {"coordinates", shape::map(shape::vector()),
       "The point in each joint's frame, in the bind pose."},
      {"bind", shape::vector(), "The point in the root's frame, in the bind pose."},
      {"matrix", shape::matrix(), "What takes `bind` to `posed`. With weights, it is their blend."},
      {"posed", shape::vector(),
       "The point in the root's unturned frame, once the joints have turned."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  Findings findings{bind_answers(instance)};
  const Skeleton& skeleton = instance.skeleton;
  if (instance.point) {
    for (Member& member : pose_answers(instance, motion_of(skeleton, *instance.point))) {
      findings.answers.push_back(std::move(member));
    }
  }
  if (instance.root_is_placed) {
    findings.warn("root-offset-ignored",
                  compose("The offset of the root, {}, changes no answer, as all are in its own "
                          "frame. To place it in a world, give it a parent that stands for that.",
                          name(skeleton[skeleton.root()].name)));
  }
  const auto is_negative = [](const Weight& weight) { return weight.share < 0; };
  if (instance.point && std::ranges::any_of(instance.point->weights, is_negative)) {
    findings.warn("negative-weight",
                  "A weight is negative, so that joint pushes the point the opposite way.");
  }
  if (steps != nullptr) narrate(instance, *steps);
  return findings;
}

}  // namespace

Vector homogeneous(const Vector& point) { return point.resized(point.size() + 1, 1); }

Record local_answers(const Skeleton& skeleton) {
  Record local;
  Record inverse;
  for (const Link& link : skeleton.links) {
    if (!link.parent.valid()) continue;
    local.push_back({link.name, Motion::translation(link.offset).matrix()});
    inverse.push_back({link.name, Motion::translation(-link.offset).matrix()});
  }
  return {{"local", std::move(local)}, {"inverse", std::move(inverse)}};
}

Record bind_answers(const Instance& instance) {
  const Skeleton& skeleton = instance.skeleton;
  Record found = local_answers(skeleton);
  if (!instance.point) return found;

  const PerJoint<Vector> origins = origins_of(skeleton);
  const SkinPoint& point = *instance.point;
  Record coordinates;
  for (const Joint joint : origins.indices()) {
    // An approximation less itself is not exactly 0, and the given point should stay as it is.
    const Vector shift =
        joint == point.frame ? Vector::zero(skeleton.space) : origins[point.frame] - origins[joint];
    coordinates.push_back({skeleton[joint].name, homogeneous(point.at + shift)});
  }
  found.push_back({"coordinates", std::move(coordinates)});
  found.push_back({"bind", homogeneous(origins[point.frame] + point.at)});
  return found;
}

Record pose_answers(const Instance& instance, const Motion& motion) {
  return {{"matrix", motion.matrix()},
          {"posed", homogeneous(motion(bind_place(instance.skeleton, *instance.point)))}};
}

static LegacyKind old_kind() {
  return {
      .name = "skeleton",
      .subject = "Animation",
      .summary = "Pose a skeleton: local matrices, a point in each frame, and skinning",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::skeleton
