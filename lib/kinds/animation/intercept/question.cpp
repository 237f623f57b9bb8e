#include "kinds/animation/intercept/kind.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::intercept {

Question question(const Chase& chase, const Asked& asked) {
  Question result{.figure = question_figure(chase), .room = chase.is_general() ? 14 : 8};
  if (chase.is_general()) {
    result.data.say(
        "A thrower stands at $q = {}$. At time 0 a runner is at $p = {}$, and moves with the "
        "constant velocity $v = {}$.",
        chase.thrower, chase.runner, chase.velocity);
  } else {
    const bool has_distance = chase.form == Chase::Form::right_angle;
    result.data.say(
        "A thrower stands at $q$, and a runner at $p${}. At time 0 the runner sets off at right "
        "angles to the line from $q$ to $p$, and keeps straight on at speed {}.",
        has_distance ? compose(", at a distance of {}", chase.runner[0]) : Text(),
        chase.velocity[1]);
  }
  result.data.say(
      "The ball is thrown at time 0, and flies in a straight line at speed {}. It is to meet the "
      "runner as early as it can. The line of sight runs from $q$ to $p$.",
      chase.ball_speed);
  result.task = task_of(asked, {{"possible", "Can the ball meet the runner?"},
                                {"time", "At what time do they meet, if they can?"},
                                {"point", "At what point do they meet, if they can?"},
                                {"angle",
                                 "What is the angle between the line of sight and the throw, in "
                                 "degrees, if there is one?"}});
  return result;
}

}  // namespace showwork::intercept
