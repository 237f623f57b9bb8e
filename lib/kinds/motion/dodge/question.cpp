#include "kinds/framework/legacy.hpp"
#include "kinds/motion/dodge/kind.hpp"

namespace showwork::dodge {

Question question(const Game& game, const Asked& asked) {
  Question result{.figure = question_figure(game), .room = 16};
  result.data.say(
      "A robot is a segment of length {} on the $x$-axis. It slides left and right at {}, and must "
      "stay wholly between {} and {}. Its configuration is $(t, x)$: the time, and the place of "
      "its left end. It starts at $(0, {})$.",
      game.robot_length,
      game.max_speed ? compose("a speed of at most {}", *game.max_speed) : Text("any finite speed"),
      game.range.low, game.range.high, game.start);
  if (game.missiles.empty()) {
    result.data.say("There are no missiles.");
  } else {
    result.data.say(
        "Each missile is a vertical segment of length {}, which falls at speed {}. One that only "
        "touches the robot, with an end of either, does not hit it.",
        game.missile_length, game.fall_speed);
    Table table({"Missile", "Lower end at time 0"});
    for (std::size_t i = 0; i < game.missiles.size(); ++i) table.add_row({i + 1, game.missiles[i]});
    result.data.add(std::move(table));
  }
  result.task = task_of(
      asked, {{"cobstacles",
               "Give each missile's C-obstacle in the $(t, x)$ plane, by the values of $t$ and of "
               "$x$ that it spans. Do not cut it to the range, or to $t ≥ 0$."},
              {"winnable", "Can the robot avoid every missile?"},
              {"path",
               "Give the corners $(t, x)$ of a safe path, if there is one. After the last corner "
               "the robot stands still."}});
  return result;
}

}  // namespace showwork::dodge
