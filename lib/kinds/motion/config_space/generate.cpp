#include "kinds/motion/config_space/kind.hpp"

namespace showwork::config_space {
namespace {

struct Options {
  std::size_t space = 3;
  std::size_t joints = 4;
};

std::optional<Draft> draft(Random& random, const Options& options) {
  const auto [space, joints] = options;
  auto [body_word, body] = random.pick(body_words.entries);
  const auto [motion_word, motion] =
      joints == 0 ? motion_words.entries.front() : random.pick(motion_words.entries);
  Instance instance{space, body, motion};
  // A joint on a symmetric body needs a convention, and a point has no room for a joint.
  if (joints > 0 && (idle_turns(instance) > 0 || body == Body::point)) body_word = "rigid";

  instance.joints =
      mapped_up_to(joints, [&](auto) { return random.pick(joint_words.entries).second; });
  if (has_flattened_joint(instance)) return std::nullopt;

  Draft result{
      {{"space", space}, {"body", std::string(body_word)}, {"motion", std::string(motion_word)}}};
  if (joints == 0) return result;
  const auto word_for = [](Joint joint) { return std::string(joint_words[joint]); };
  result.problem.push_back({"joints", list_of(instance.joints, word_for)});
  result.exposes = {space == 3 ? "one-for-each-joint" : "free-parts"};
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("space", &Options::space, {2, 3},
           "2 for motion in the plane, or 3 for motion in space.");
  k.option("joints", &Options::joints, {0, limits::drawn_joints},
           "The number of joints. With 0, the problem is about the body's symmetry.");
  return generator_of(k, draft);
}

}  // namespace showwork::config_space
