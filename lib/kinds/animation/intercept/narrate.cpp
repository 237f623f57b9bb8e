#include "core/number/functions.hpp"
#include "kinds/animation/intercept/kind.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::intercept {
namespace {

void narrate_right_angle(const Chase& chase, const Analysis& analysis, Steps& steps) {
  const Number& ball = chase.ball_speed;
  const Number& runner = chase.velocity[1];
  steps.heading("The angle");
  steps.say(
      "Let the ball, thrown from $q$ at speed $b$, meet the runner at $r$ after a time $t$. The "
      "runner sets off from $p$ at speed $s$. The triangle with corners $q$, $p$ and $r$ has a "
      "right angle at $p$. Its hypotenuse is the ball's flight, $b·t$, and the side opposite the "
      "angle $φ$ at $q$ is the run, $s·t$.");
  steps.formula("sin φ = {} = {}", fraction("s·t", "b·t"), fraction("s", "b"));
  if (!analysis.earliest) {
    steps.say(
        "A hypotenuse is the longest side, so this needs $b > s$. Here $b = {}$ and $s = {}$, so "
        "no throw meets the runner.",
        ball, runner);
    return steps.illustrate([&] { return solution_figure(chase, analysis); });
  }
  const Catch& made = *analysis.earliest;
  steps.say("This needs $b > s$, which holds: ${} > {}$. The distance plays no part.", ball,
            runner);
  steps.formula("φ = arcsin({}) {}°", fraction(runner, ball), equals(*made.angle));
  steps.illustrate([&] { return solution_figure(chase, analysis); });
  if (chase.form == Chase::Form::speeds_only) return;

  steps.heading("The time");
  steps.only_for({"time"});
  steps.say("The third side is the distance $d$ from $q$ to $p$, so $(b·t)² = d² + (s·t)²$.");
  steps.formula("t = {} = {} {}", fraction("d", square_root("b² − s²")),
                fraction(chase.runner[0], square_root(squared(ball) + " − " + squared(runner))),
                equals(made.time));
}

void narrate_equation(const Chase& chase, const Analysis& analysis, Steps& steps) {
  const Vector sight = chase.sight();
  steps.heading("When they can meet");
  steps.say(
      "The runner starts at $p$ with velocity $v$, and so is at $p + t·v$ at time $t$. By then a "
      "ball thrown from $q$ at speed $b$ has gone a distance $b·t$. With the line of sight "
      "$w = p − q$, they can meet when $‖w + t·v‖ = b·t$. Squaring gives $A·t² + B·t + C = 0$:");
  steps.formula("w = {} − {} = {}", chase.runner, chase.thrower, sight);
  steps.formula("A = v·v − b² = {} − {} = {}", sum_of_squares(chase.velocity),
                squared(chase.ball_speed), analysis.a);
  steps.formula("B = 2(w·v) = 2({}) = {}", dot_product(sight, chase.velocity), analysis.b);
  steps.formula("C = w·w = {} = {}", sum_of_squares(sight), analysis.c);
}

void narrate_linear(const Analysis& analysis, Steps& steps) {
  steps.say("The two speeds are equal, so $A = 0$ and the equation is linear.");
  if (analysis.b == 0) {
    return steps.say(
        "As $B = 0$ too, it reads ${} = 0$, which never holds. No throw meets the runner.",
        analysis.c);
  }
  steps.formula("t = {} = {} {}", fraction("−C", "B"), fraction(-analysis.c, analysis.b),
                equals(analysis.roots.front()));
  if (!analysis.earliest) steps.say("That is before the throw. No throw meets the runner.");
}

void narrate_quadratic(const Analysis& analysis, Steps& steps) {
  const std::vector<Number>& roots = analysis.roots;
  steps.formula("B² − 4·A·C = {} − 4·{}·{} = {}", squared(analysis.b), factor(analysis.a),
                factor(analysis.c), analysis.discriminant);
  if (roots.empty()) {
    return steps.say(
        "The discriminant is negative, so there is no real root. No throw meets the runner.");
  }
  steps.formula("t = {} = {}", fraction("−B ± " + square_root("B² − 4·A·C"), "2·A"),
                fraction(compose("{} ± {}", -analysis.b, square_root(analysis.discriminant)),
                         2 * analysis.a));
  const Text found = roots.size() == 1
                         ? compose("The one root is {}.", with_decimal(roots[0]))
                         : compose("The roots are {}.", listed(each(roots, with_decimal)));
  if (!analysis.earliest) {
    steps.say("{} A negative time is before the throw, so no throw meets the runner.", found);
  } else if (roots.size() == 1) {
    steps.say("{} The runner is within the ball's reach for just that instant.", found);
  } else if (analysis.a < 0) {
    steps.say("{} A negative time is before the throw, so they meet at $t {}$.", found,
              equals(analysis.earliest->time));
  } else {
    steps.say(
        "{} The runner is the faster, but comes near enough to be met at either time. The "
        "earlier is $t {}$.",
        found, equals(analysis.earliest->time));
  }
}

void narrate_throw(const Chase& chase, const Catch& made, Steps& steps) {
  steps.heading("Where to throw");
  steps.only_for({"point", "angle"});
  steps.formula("r = p + t·v = {} + {}·{} = {}", chase.runner, factor(made.time), chase.velocity,
                made.point);
  if (!made.angle) {
    return steps.say("The ball does not move: the runner comes to it. There is no angle.");
  }
  const Vector sight = chase.sight();
  const Vector flight = made.point - chase.thrower;
  const Number product = dot(sight, flight);
  const Number reach = chase.ball_speed * made.time;
  steps.say(
      "The throw is $u = r − q = {}$, of length $b·t = {}$. Its angle $φ$ to the line of sight "
      "comes from their dot product.",
      flight, reach);
  steps.formula("w·u = {} = {}", dot_product(sight, flight), product);
  steps.formula("cos φ = {} = {} {}", fraction("w·u", "‖w‖·‖u‖"),
                fraction(product, factor(length(sight)) + "·" + factor(reach)),
                equals(product / (length(sight) * reach)));
  steps.formula("φ {}°", equals(*made.angle));
}

}  // namespace

void narrate(const Chase& chase, const Analysis& analysis, Steps& steps) {
  if (analysis.c == 0) {
    return steps.say(
        "The runner starts where the thrower stands, so they meet there at time 0, whatever their "
        "speeds. There is no line of sight, and so no angle.");
  }
  if (!chase.is_general()) return narrate_right_angle(chase, analysis, steps);
  narrate_equation(chase, analysis, steps);
  (analysis.a == 0 ? narrate_linear : narrate_quadratic)(analysis, steps);
  if (analysis.earliest) narrate_throw(chase, *analysis.earliest, steps);
  steps.illustrate([&] { return solution_figure(chase, analysis); });
}

}  // namespace showwork::intercept
