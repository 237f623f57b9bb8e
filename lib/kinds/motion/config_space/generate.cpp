#include "kinds/motion/config_space/kind.hpp"

namespace showwork::config_space {
namespace {

struct OptionKeys : KeySet {
  Key space = defaulted("space", type::integer().at_least(2).at_most(3), "3",
                        "2 for motion in the plane, or 3 for motion in space.");
  Key joints = defaulted("joints", type::integer().at_least(0).at_most(limits::drawn_joints), "4",
                         "How many joints. With none, the body's symmetry is the point.");
};

std::optional<Draft> draft(std::size_t space, std::size_t joints, Random& random) {
  auto [body_word, body] = random.pick(body_words.entries);
  const auto [motion_word, motion] =
      joints == 0 ? motion_words.entries.front() : random.pick(motion_words.entries);
  Mechanism mechanism{space, body, motion};
  // What a joint does on a body with idle turns is a matter of convention, and a point has no room.
  if (joints > 0 && (idle_turns(mechanism) > 0 || body == Body::point)) body_word = "rigid";

  List joint_list;
  for (std::size_t i = 0; i < joints; ++i) {
    const auto [word, joint] = random.pick(joint_words.entries);
    mechanism.joints.push_back(joint);
    joint_list.emplace_back(std::string(word));
  }
  if (has_flattened_joint(mechanism)) return std::nullopt;

  Draft result{
      {{"space", space}, {"body", std::string(body_word)}, {"motion", std::string(motion_word)}}};
  if (joints == 0) return result;
  result.problem.push_back({"joints", std::move(joint_list)});
  result.exposes = {space == 3 ? "one-for-each-joint" : "free-parts"};
  return result;
}

Drafter drafter(Node options) {
  const auto& keys = declared<OptionKeys>();
  const auto space = static_cast<std::size_t>(options[keys.space].integer());
  const auto joints = static_cast<std::size_t>(options[keys.joints].integer());
  return [=](Random& random) { return draft(space, joints, random); };
}

}  // namespace

LegacyGenerator generator() {
  return {.options = []() -> const KeySet& { return declared<OptionKeys>(); }, .drafter = drafter};
}

}  // namespace showwork::config_space
