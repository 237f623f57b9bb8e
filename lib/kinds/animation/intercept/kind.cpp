#include "kinds/animation/intercept/kind.hpp"

namespace showwork::intercept {
namespace {

struct RunKeys : KeySet {
  Key runner_speed = optional("runner_speed", type::number().at_least(0),
                              "The speed of a runner who moves at a right angle to the line of "
                              "sight. Give this, or `thrower`, `runner` and `velocity`.");
  Key distance =
      optional("distance", type::number().at_least(0),
               "With `runner_speed`: the distance from the thrower to the runner at time 0.");
  Key thrower = optional("thrower", type::vector(2, 3), "Where the ball is thrown from.");
  Key runner = optional("runner", type::vector(2, 3), "Where the runner is at time 0.");
  Key velocity = optional("velocity", type::vector(2, 3), "The runner's velocity.");
};

void read_run(Node problem, const RunKeys& keys, Instance& instance) {
  if (&only_one(problem, {keys.runner_speed, keys.velocity}) == &keys.velocity) {
    forbid(problem, {keys.distance},
           "with `velocity`, because `thrower` and `runner` give the distance");
    instance.thrower = problem[keys.thrower].vector();
    instance.runner = problem[keys.runner].vector(instance.thrower.size());
    instance.velocity = problem[keys.velocity].vector(instance.thrower.size());
    return;
  }
  forbid(problem, {keys.thrower, keys.runner},
         "with `runner_speed`; give `distance` instead, or give the runner's `velocity`");
  const auto distance = problem.find(keys.distance);
  instance.form = distance ? Instance::Form::right_angle : Instance::Form::speeds_only;
  instance.thrower = {0, 0};
  instance.runner = {distance ? distance->number() : Number(1), 0};
  instance.velocity = {0, problem[keys.runner_speed].number()};
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("ball_speed", &Instance::ball_speed, "The speed of the ball.").at_least(0);
  k.keys(read_run);

  k.answer(&Answers::possible, 1, "Can the ball meet the runner?", {}, {"can meet", "feasible"});
  k.answer(&Answers::angle, 3,
           "What is the angle between the line of sight and the throw, in "
           "degrees? Answer none if there is no such angle.",
           "12.34", {"phi", "φ", "theta", "θ"})
      .called("Angle in degrees");
  k.answer(&Answers::time, 3,
           "What is the earliest time at which the ball can meet the "
           "runner? Answer none if they cannot meet.",
           "7*sqrt(11)/9", {"t"})
      .only_if("With `distance` or `velocity`", &Instance::has_distance);
  k.answer(&Answers::point, 2,
           "At what point do the ball and the runner meet? Answer none if they cannot meet.",
           "(31, -4.5)", {"r", "meeting point", "place", "position"})
      .only_if("With `velocity`", &Instance::is_general);
  return k.build(generator());
}

}  // namespace showwork::intercept
