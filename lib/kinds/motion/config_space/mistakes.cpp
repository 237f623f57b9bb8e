#include "core/base/changed.hpp"
#include "kinds/motion/config_space/kind.hpp"

namespace showwork::config_space {
namespace {

Mistake miscount(std::string id, Text explanation, std::size_t dimensions) {
  return {std::move(id), std::move(explanation), giving({Record{{"dimensions", dimensions}}})};
}

}  // namespace

std::vector<Mistake> mistakes(const Mechanism& mechanism) {
  const Freedoms freedoms = freedoms_of(mechanism);
  const std::size_t right = freedoms.all().size();
  const std::size_t turns = freedoms.orientation.size();
  const std::size_t body = freedoms.position.size() + turns;
  const std::size_t joints = mechanism.joints.size();
  const std::size_t free_part = dimensions_of({.space = mechanism.space});
  std::vector<Mistake> found{
      miscount("counted-idle-turn",
               "A turn that leaves the body the same gives no new configuration, so it has no "
               "coordinate.",
               right + idle_turns(mechanism)),
      miscount("one-for-each-joint",
               "Each joint was counted once, but some joints can move in more than one way.",
               body + joints),
      miscount("left-out-turns", "The body can turn, so its orientation has to be given too.",
               right - turns),
      miscount("ignored-restriction",
               "A motion that the body may not make was counted. Read how it may move.",
               dimensions_of(changed(mechanism, &Mechanism::motion, Motion::translate_rotate))),
      miscount("free-parts",
               "Each part was counted as if it were loose. A joint leaves it only the joint's own "
               "motions.",
               body + joints * free_part)};
  if (mechanism.space == 2 && turns > 0) {
    found.push_back(miscount("turn-for-each-axis",
                             "An angle was counted for each axis, but a turn about the x-axis or "
                             "the y-axis would leave the plane.",
                             right + 1));
  }
  return found;
}

}  // namespace showwork::config_space
