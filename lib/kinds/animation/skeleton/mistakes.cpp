#include "kinds/animation/skeleton/kind.hpp"

namespace showwork::skeleton {
namespace {

/// Each variant gives a Record, and is worked out only when some answer is wrong.
template <class... Variant>
Method lazily(Variant... variant) {
  return giving_lazily([variant...] { return std::vector<Record>{variant()...}; });
}

template <class Change>
Instance with_each_link(Instance instance, Change change) {
  for (const Joint joint : instance.skeleton.links.indices()) {
    change(instance.skeleton.links[joint], joint);
  }
  return instance;
}

Value transposed_value(const Value& value) {
  const auto* members = std::get_if<Record>(&value.content());
  if (members == nullptr) return transposed(value.matrix());
  Record result = *members;
  for (Member& member : result) member.value = transposed(member.value.matrix());
  return result;
}

Record for_row_vectors(const Instance& instance) {
  Record answers = local_answers(instance.skeleton);
  if (instance.point) {
    answers.push_back({"matrix", motion_of(instance.skeleton, *instance.point).matrix()});
  }
  for (Member& member : answers) member.value = transposed_value(member.value);
  return answers;
}

/// The matrix without the inverses that lead from the root down to the joint that `last` picks,
/// given one that carries the point.
template <class Last>
Record without_inverses(const Instance& instance, Last last) {
  const Skeleton& skeleton = instance.skeleton;
  const SkinPoint& point = *instance.point;
  const PerJoint<Vector> origins = origins_of(skeleton);
  PerJoint<Motion> motions = motions_of(skeleton, turning(skeleton, point));
  for (const auto& [joint, share] : point.weights) {
    motions[joint] = motions[joint] * Motion::translation(origins[last(joint)]);
  }
  return pose_answers(instance, blend(motions, point));
}

void add_pose_mistakes(const Instance& instance, std::vector<Mistake>& found) {
  const Skeleton& skeleton = instance.skeleton;
  const SkinPoint& point = *instance.point;
  const auto add = [&](const char* id, const char* explanation, auto... variant) {
    found.push_back({id, explanation, lazily(variant...)});
  };
  const auto moved_as = [&](const Instance& other) {
    return pose_answers(instance, motion_of(other.skeleton, *other.point));
  };
  const auto below_root = [&](Joint joint) {
    while (joint != skeleton.root() && skeleton[joint].parent != skeleton.root()) {
      joint = skeleton[joint].parent;
    }
    return joint;
  };
  const auto deepest_turned = [&](Joint joint) {
    while (joint != skeleton.root() && !skeleton[joint].turns()) joint = skeleton[joint].parent;
    return joint;
  };
  add("dropped-factor",
      "The last factor of the product is missing: the one that takes the point from the root's "
      "frame into that of the joint below it.",
      [&, below_root] { return without_inverses(instance, below_root); });
  add(
      "no-inverse",
      "The point was not first taken from the root's frame into its joint's; the product must end "
      "with those inverses.",
      [&] { return without_inverses(instance, std::identity()); },
      [&, deepest_turned] { return without_inverses(instance, deepest_turned); });
  add("clockwise", "The joints were turned clockwise; a positive angle is counterclockwise.",
      [&, moved_as] {
        return moved_as(
            with_each_link(instance, [](Link& link, Joint) { link.angle = -link.angle; }));
      });
  add("root-first",
      "The joints were turned from the root down, each about its place in the bind pose; the "
      "deepest must turn first.",
      [&] {
        const auto motions = motions_of(skeleton, turning(skeleton, point), First::root);
        return pose_answers(instance, blend(motions, point));
      });
  add("about-the-root", "Every turn was made about the root, and not about its own joint.",
      [&, moved_as] {
        return moved_as(
            with_each_link(instance, [](Link& link, Joint) { link.offset = 0 * link.offset; }));
      });
  add("weights-ignored", "The point was moved with the joint of its frame alone, without weights.",
      [&] {
        // A frame that carries no weight may lie under more turns than the limit allows for.
        const auto motions = motions_of(skeleton, turning(skeleton, point));
        return pose_answers(instance, motions[point.frame]);
      });
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  const auto negated = [&] {
    return bind_answers(
        with_each_link(instance, [](Link& link, Joint) { link.offset = -link.offset; }));
  };
  const auto summed = [&] {
    const PerJoint<Vector> origins = origins_of(instance.skeleton);
    return local_answers(with_each_link(instance, [&](Link& link, Joint joint) {
                           link.offset = origins[joint];
                         }).skeleton);
  };
  std::vector<Mistake> found{
      {"wrong-direction",
       "The offsets have the wrong sign: going to the parent's frame adds the offset, and coming "
       "from it subtracts it.",
       lazily(negated)},
      {"offsets-summed", "These matrices lead to or from the root, and not the joint's parent.",
       lazily(summed)},
      {"transposed",
       "This is for row vectors; for columns, the translation stands in the last column.",
       lazily([&] { return for_row_vectors(instance); })},
  };
  if (instance.point && !turning(instance.skeleton, *instance.point).empty()) {
    add_pose_mistakes(instance, found);
  }
  return found;
}

}  // namespace showwork::skeleton
