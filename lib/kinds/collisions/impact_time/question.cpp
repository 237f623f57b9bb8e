#include "kinds/collisions/impact_time/kind.hpp"
#include "kinds/framework/legacy.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::impact_time {

Text halving_rule(const Halving& halving) {
  return compose(
      "A midpoint at or after the first contact becomes the upper end, and any other the lower "
      "end. Stop once the interval is no wider than {}.",
      halving.precision);
}

Text bracketed(const Interval& interval) {
  return compose("$[{}, {}]$", interval.low, interval.high);
}

void state(const Motion& motion, Steps& steps) {
  if (const auto* given = std::get_if<ByAngle>(&motion)) {
    return steps.say(
        "At time 0, the gap from the surface of a ball{} to a plane is $x = {}$. The ball moves in "
        "a straight line at the constant speed $v = {}$, at an angle of $α = {}$ to the plane. "
        "The angle is measured so that 90° is straight at the plane.",
        given->radius ? compose(" of radius $r = {}$", *given->radius) : Text(), given->gap,
        given->speed, degrees(given->angle));
  }
  const auto& given = std::get<ByVectors>(motion);
  steps.say(
      "At time 0, a ball of radius $r = {}$ has its centre at $c = {}$. It moves with the constant "
      "velocity $v = {}$. A plane{} passes through $p = {}$ and has the normal $n = {}$.",
      given.radius, given.center, given.velocity,
      given.center.size() == 2 ? ", seen edge on as a line," : "", given.point, given.normal);
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = question_figure(instance.motion), .room = 6};
  state(instance.motion, result.data);
  std::vector<Text> demands;
  if (is_asked(asked, "time")) {
    demands.emplace_back(
        "At what time does the ball first touch the plane, from either side? Write 0 if it "
        "already touches or overlaps it, and never if it never does.");
  }
  if (is_any_asked(asked, {"intervals", "estimate"})) {
    const Halving& halving = instance.halving.value();
    Text demand = compose("Seek the time of contact by halving the interval {}. {}",
                          bracketed(halving.start), halving_rule(halving));
    if (is_asked(asked, "intervals")) demand += " List the interval after each halving.";
    if (is_asked(asked, "estimate")) {
      demand += " Give the last interval's midpoint as the estimate.";
    }
    demands.push_back(std::move(demand));
    result.room += 8;
  }
  state_demands(std::move(demands), result.task);
  return result;
}

}  // namespace showwork::impact_time
