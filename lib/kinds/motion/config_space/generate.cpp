#include "kinds/motion/config_space/kind.hpp"

namespace showwork::config_space {
namespace {

struct Options {
  std::size_t space = 0;
  std::size_t joints = 0;
};

std::optional<Draft> draft(Random& random, const Options& options) {
  const auto [space, joints] = options;
  auto [body_word, body] = random.pick(body_words.entries);
  const auto [motion_word, motion] =
      joints == 0 ? motion_words.entries.front() : random.pick(motion_words.entries);
  Instance instance{space, body, motion};
  // A joint on a symmetric body needs a convention, and a point has no room for a joint.
  if (joints > 0 && (idle_turns(instance) > 0 || body == Body::point)) body_word = "rigid";

  List joint_list;
  for (std::size_t i = 0; i < joints; ++i) {
    const auto [word, joint] = random.pick(joint_words.entries);
    instance.joints.push_back(joint);
    joint_list.emplace_back(std::string(word));
  }
  if (has_flattened_joint(instance)) return std::nullopt;

  Draft result{
      {{"space", space}, {"body", std::string(body_word)}, {"motion", std::string(motion_word)}}};
  if (joints == 0) return result;
  result.problem.push_back({"joints", std::move(joint_list)});
  result.exposes = {space == 3 ? "one-for-each-joint" : "free-parts"};
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("space", &Options::space, "2 for motion in the plane, or 3 for motion in space.")
      .between(2, 3)
      .or_default("3");
  options
      .key("joints", &Options::joints,
           "The number of joints. With 0, the problem is about the body's symmetry.")
      .between(0, limits::drawn_joints)
      .or_default("4");
  return generator_of(options, draft);
}

}  // namespace showwork::config_space
