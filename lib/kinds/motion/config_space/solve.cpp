#include "kinds/motion/config_space/kind.hpp"

namespace showwork::config_space {
namespace {

Coordinates orientation_of(const Instance& instance) {
  const Body body = instance.body;
  const bool is_round = body == Body::point || body == Body::ball;
  if (instance.motion != Motion::translate_rotate || is_round) return {};
  if (instance.space == 2) return {{"θ", "the angle of the body to the x-axis"}};
  if (body == Body::segment) {
    return {{"α", "the heading of the body, about the z-axis"},
            {"β", "the elevation of the body above the xy-plane"}};
  }
  return {
      {"α", "the yaw of the body"}, {"β", "the pitch of the body"}, {"γ", "the roll of the body"}};
}

/// What each of a joint's coordinates measures.
std::vector<const char*> measures_of(Joint joint, std::size_t space) {
  if (joint == Joint::slider) return {"extension"};
  if (joint == Joint::hinge || space == 2) return {"angle"};
  if (joint == Joint::universal) return {"first angle", "second angle"};
  return {"yaw", "pitch", "roll"};
}

}  // namespace

Coordinates Freedoms::all() const {
  Coordinates result = position;
  append(result, orientation);
  for (const Coordinates& joint : joints) append(result, joint);
  return result;
}

Freedoms freedoms_of(const Instance& instance) {
  Coordinates position{{"x", "the x-coordinate of the body"},
                       {"y", "the y-coordinate of the body"},
                       {"z", "the z-coordinate of the body"}};
  position.resize(instance.motion == Motion::fixed ? 0 : instance.space);
  Freedoms result{position, orientation_of(instance)};
  std::size_t count = 0;
  for (const Joint joint : instance.joints) {
    Coordinates& own = result.joints.emplace_back();
    for (const char* measure : measures_of(joint, instance.space)) {
      own.push_back({"q" + subscript(++count), fmt::format("the {} of joint {}, a {}", measure,
                                                           result.joints.size(), noun_of(joint))});
    }
  }
  return result;
}

std::size_t idle_turns(const Instance& instance) {
  const Instance rigid = changed(instance, &Instance::body, Body::rigid);
  return orientation_of(rigid).size() - orientation_of(instance).size();
}

bool has_flattened_joint(const Instance& instance) {
  const std::vector<Joint>& joints = instance.joints;
  return instance.space == 2 && (has(joints, Joint::universal) || has(joints, Joint::ball));
}

Answers solve(const Instance& instance) {
  const Coordinates all = freedoms_of(instance).all();
  Answers answers{all.size(), mapped(all, &Coordinate::meaning)};
  if (has_flattened_joint(instance)) {
    warn(answers, "joint-in-plane",
         "A universal or ball joint has only one turn that stays in the "
         "plane, so it was counted as a hinge.");
  }
  if (!instance.joints.empty() && idle_turns(instance) > 0) {
    warn(answers, "joint-on-symmetric-body",
         "A turn that leaves the body the same was not counted. If that turn moves the jointed "
         "parts, it does count. In that case, set `body` to `rigid`, which gives {}.",
         amount(all.size() + idle_turns(instance), "dimension"));
  }
  return answers;
}

}  // namespace showwork::config_space
