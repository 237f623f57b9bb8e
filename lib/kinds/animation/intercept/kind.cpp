#include "kinds/animation/intercept/kind.hpp"

namespace showwork::intercept {
namespace {

constexpr std::string_view example = R"({
  "kind": "intercept",
  "title": "A pass to a moving player",
  "ball_speed": 5,
  "thrower": [1, 1],
  "runner": [11, 3],
  "velocity": [-1, 2]
}
)";

struct Keys : KeySet {
  Key ball_speed = required("ball_speed", type::number().at_least(0), "The speed of the ball.");
  Key runner_speed = optional("runner_speed", type::number().at_least(0),
                              "The speed of a runner who sets off at right angles to the line of "
                              "sight. Give this, or `thrower`, `runner` and `velocity`.");
  Key distance = optional("distance", type::number().at_least(0),
                          "With `runner_speed`: from the thrower to the runner at time 0.");
  Key thrower = optional("thrower", type::vector(2, 3), "Where the ball is thrown from.");
  Key runner = optional("runner", type::vector(2, 3), "Where the runner is at time 0.");
  Key velocity = optional("velocity", type::vector(2, 3), "The runner's velocity.");
};

Chase read(Node problem) {
  const auto& keys = declared<Keys>();
  const Number ball_speed = problem[keys.ball_speed].number();
  if (&only_one(problem, {keys.runner_speed, keys.velocity}) == &keys.velocity) {
    forbid(problem, {keys.distance},
           "with `velocity`, as `thrower` and `runner` give the distance");
    const Vector thrower = problem[keys.thrower].vector();
    return {Chase::Form::general, ball_speed, thrower, problem[keys.runner].vector(thrower.size()),
            problem[keys.velocity].vector(thrower.size())};
  }
  forbid(problem, {keys.thrower, keys.runner},
         "with `runner_speed`; give `distance` in its place, or the runner's `velocity`");
  const auto distance = problem.find(keys.distance);
  return {.form = distance ? Chase::Form::right_angle : Chase::Form::speeds_only,
          .ball_speed = ball_speed,
          .thrower = {0, 0},
          .runner = {distance ? distance->number() : Number(1), 0},
          .velocity = {0, problem[keys.runner_speed].number()}};
}

std::vector<LegacyAnswer> answers() {
  return {{"possible", shape::truth(), "Whether some throw meets the runner."},
          {"angle", shape::number().or_else("none"),
           "Between the line of sight and the earliest throw, in degrees, unsigned."},
          {"time", shape::number().or_else("none"),
           "The earliest time at which the ball can meet the runner. It needs `distance`, or the "
           "points."},
          {"point", shape::vector().or_else("none"), "Where they meet then. It needs the points."}};
}

Findings solve(const Chase& chase, Steps* steps) {
  const Analysis analysis = analyse(chase);
  if (steps != nullptr) narrate(chase, analysis, *steps);
  const std::optional<Catch>& made = analysis.earliest;
  Findings findings;
  findings.answer("possible", made.has_value());
  findings.answer("angle", made ? Value(made->angle) : Value());
  if (chase.form != Chase::Form::speeds_only) {
    findings.answer("time", made ? Value(made->time) : Value());
  }
  if (chase.is_general()) findings.answer("point", made ? Value(made->point) : Value());
  if (made && !made->angle) {
    findings.warn("no-angle",
                  "The runner meets the ball where the thrower stands, so there is no throw to "
                  "measure an angle to.");
  }
  return findings;
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "intercept",
      .subject = "Animation",
      .summary = "Aim a ball so that it meets a runner: the angle, the time and the place",
      .example = example,
      .keys = []() -> const KeySet& { return declared<Keys>(); },
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::intercept
