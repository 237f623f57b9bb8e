#include "kinds/animation/quaternion/kind.hpp"
#include "kinds/framework/legacy.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::quaternion {
namespace {

void state(const AxisAngle& turn, Steps& data) {
  data.say(
      "The unit quaternion $q$ turns by {} about the axis {}, counterclockwise as seen from the "
      "tip of the axis.",
      degrees(turn.angle), turn.axis);
}

void state(const Product& all, Steps& data) {
  if (all.factors.size() == 1) return data.say("Let $q = {}$.", in_units(all.factors.front()));
  const auto bracketed = [](const Quaternion& one) { return compose("({})", in_units(one)); };
  data.say("Let $q$ be this product of quaternions, in the order written.");
  data.formula("q = {}", joined(each(all.factors, bracketed), " "));
}

void state(const Slerp& slerp, Steps& data) {
  const bool are_units = squared_length(slerp.from) == 1 && squared_length(slerp.to) == 1;
  data.say(
      "Let $q$ be the spherical linear interpolation (slerp) at $t = {}$ from the rotation "
      "$q₀ = {}$ to $q₁ = {}$.{} Go the short way; if the two ways are equally long, go to $q₁$ as "
      "it is written.",
      slerp.t, slerp.from, slerp.to, are_units ? "" : " Scale both to norm 1 first.");
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result;
  std::visit([&](const auto& source) { state(source, result.data); }, instance.source);
  if (instance.rotate) result.data.say("Let $v = {}$.", *instance.rotate);
  result.data.say("The quaternion $s + xi + yj + zk$ is also written $(s, x, y, z)$.");
  if (const auto* turn = std::get_if<AxisAngle>(&instance.source)) {
    result.figure = axis_figure(turn->axis, instance.rotate);
  }
  result.task = task_of(
      asked, {{"quaternion", "Give the four components of $q$."},
              {"norm", "Give the norm of $q$."},
              {"conjugate", "Give the conjugate of $q$."},
              {"inverse", "Give the inverse of $q$, if it has one."},
              {"matrix",
               "Give the $3 × 3$ matrix that takes any column vector $v$ to $q v q⁻¹$, if there is "
               "one."},
              {"rotated", "Give the rotated vector $q v q⁻¹$, if there is one."}});
  return result;
}

}  // namespace showwork::quaternion
