#include "kinds/animation/intercept/kind.hpp"

namespace showwork::intercept {
namespace {

/// The thrower, the runner and the runner's velocity, in the plane that they move in.
std::array<Spot, 3> in_their_plane(const Instance& instance) {
  if (instance.thrower.size() == 2) {
    return {spot(instance.thrower), spot(instance.runner), spot(instance.velocity)};
  }
  const Vector sight = instance.sight();
  const double distance = length(sight).to_double();
  const double along = dot(sight, instance.velocity).to_double() / distance;
  const double across = length(cross(sight, instance.velocity)).to_double() / distance;
  return {{{0, 0}, {distance, 0}, {along, across}}};
}

Text throw_caption(bool runs, bool throws) {
  if (!runs && throws) return "The thick arrow is the ball's flight.";
  if (!runs) return "The line of sight is dashed.";
  if (!throws) return "The line of sight is dashed. The arrow shows which way the runner goes.";
  return "The line of sight is dashed. The thin arrow is the runner's path, and the thick arrow is "
         "the ball's flight. They meet at $r$.";
}

/// With the throw, if a catch is given.
std::optional<Figure> throw_figure(const Instance& instance, const std::optional<Catch>& made) {
  if (instance.sight().is_zero() || (made && !made->angle)) return std::nullopt;
  const auto [q, p, velocity] = in_their_plane(instance);
  const double distance = size_of(p - q);
  const bool runs = !instance.velocity.is_zero();
  const Spot lead = (runs ? 0.35 : 0) * distance * direction_of(velocity);
  const Spot end = p + (made ? made->time.to_double() * velocity : lead);
  const auto label = [&](const char* letter, const Vector& point) {
    return letter + (instance.is_general() ? " " + coordinates(point) : "");
  };

  Drawing drawing;
  drawing.line({q, p}, {Line::dashed});
  if (end != p) drawing.line({p, end}, {.tint = Tint::blue, .arrow = true});
  if (end != p && !instance.is_general()) {
    const double side = std::min(0.06 * std::max(distance, end.y), 0.4 * std::min(distance, end.y));
    drawing.line({p + Spot{-side, 0}, p + Spot{-side, side}, p + Spot{0, side}}, {Line::thin});
  }
  add_point(drawing, q, label("q", instance.thrower));
  add_point(drawing, p, label("p", instance.runner));
  if (instance.form == Instance::Form::right_angle) {
    drawing.label_along(p, q, "d = " + label_of(instance.runner[0]));
  }
  if (made) drawing.line({q, end}, {.line = Line::heavy, .tint = Tint::red, .arrow = true});
  if (made && runs) {
    add_point(drawing, end, label("r", made->point), pens::hollow);
    if (*made->angle > 0 && is_legible(drawing)) mark_angle(drawing, q, p, end, "φ");
  }
  if (made && runs && !instance.is_general()) {
    drawing.label_along(q, end, "b·t", {.tint = Tint::red});
    drawing.label_along(end, p, "s·t", {.tint = Tint::blue});
  }
  if (!is_legible(drawing)) return std::nullopt;

  Text caption = throw_caption(runs, made.has_value());
  const bool is_flat = instance.thrower.size() == 2;
  if (!is_flat) caption += " The figure is drawn in the plane of $q$, $p$ and $v$.";
  if (is_flat && instance.is_general()) return Figure{{on_paper(drawing)}, caption};
  constexpr double width = 190;
  drawing.largest_unit = width / distance;
  return Figure{{drawing}, caption};
}

void explain_right_angle(const Instance& instance, const Analysis& analysis, Steps& steps) {
  const Number& ball = instance.ball_speed;
  const Number& runner = instance.velocity[1];
  steps.heading("The angle");
  steps.say(
      "Let the ball, thrown from $q$ at speed $b$, meet the runner at $r$ after a time $t$. The "
      "runner starts from $p$ at speed $s$. The triangle with corners $q$, $p$ and $r$ has a right "
      "angle at $p$. Its hypotenuse is the ball's flight, $b·t$, and the side opposite the angle "
      "$φ$ at $q$ is the runner's path, $s·t$.");
  steps.formula("sin φ = {} = {}", fraction("s·t", "b·t"), fraction("s", "b"));
  const std::optional<Catch>& made = analysis.earliest;
  if (made) {
    steps.say("This needs $b > s$, which holds: ${} > {}$. The distance does not matter.", ball,
              runner);
    steps.formula("φ = arcsin({}) {}°", fraction(runner, ball), equals(*made->angle));
  } else {
    steps.say(
        "A hypotenuse is the longest side, so this needs $b > s$. Here $b = {}$ and $s = {}$, so "
        "no throw meets the runner.",
        ball, runner);
  }
  steps.illustrate([&] { return throw_figure(instance, made); });
  if (!made || !instance.has_distance()) return;

  steps.section("The time", {&Answers::time});
  steps.say("The third side is the distance $d$ from $q$ to $p$, so $(b·t)² = d² + (s·t)²$.");
  steps.formula("t = {} = {} {}", fraction("d", square_root("b² − s²")),
                fraction(instance.runner[0], square_root(squared(ball) + " − " + squared(runner))),
                equals(made->time));
}

void explain_linear(const Analysis& analysis, Steps& steps) {
  steps.say("The two speeds are equal, so $A = 0$ and the equation is linear.");
  if (analysis.b == 0) {
    return steps.say(
        "Because $B = 0$ too, the equation is ${} = 0$, which is never true. No throw meets the "
        "runner.",
        analysis.c);
  }
  steps.formula("t = {} = {} {}", fraction("−C", "B"), fraction(-analysis.c, analysis.b),
                equals(analysis.roots.front()));
  if (!analysis.earliest) steps.say("That time is before the throw. No throw meets the runner.");
}

void explain_quadratic(const Analysis& analysis, Steps& steps) {
  const auto& [a, b, c, discriminant, roots, made] = analysis;
  steps.formula("B² − 4·A·C = {} − 4·{}·{} = {}", squared(b), factor(a), factor(c), discriminant);
  if (roots.empty()) {
    return steps.say(
        "The discriminant is negative, so there is no real root. No throw meets the runner.");
  }
  steps.formula("t = {} = {}", fraction("−B ± " + square_root("B² − 4·A·C"), "2·A"),
                fraction(compose("{} ± {}", -b, square_root(discriminant)), 2 * a));
  const Text values = listed(each(roots, with_decimal)) + ".";
  const Text found = (roots.size() == 1 ? "The only root is " : "The roots are ") + values;
  if (!made) {
    steps.say("{} A negative time is before the throw, so no throw meets the runner.", found);
  } else if (roots.size() == 1) {
    steps.say("{} The runner is within the ball's reach for just that instant.", found);
  } else if (a < 0) {
    steps.say("{} A negative time is before the throw, so they meet at $t {}$.", found,
              equals(made->time));
  } else {
    steps.say(
        "{} The runner is faster than the ball, but comes close enough to be met at either time. "
        "The earlier time is $t {}$.",
        found, equals(made->time));
  }
}

void explain_throw(const Instance& instance, const Catch& made, Steps& steps) {
  steps.section("Where to throw", {&Answers::point, &Answers::angle});
  steps.formula("r = p + t·v = {} + {}·{} = {}", instance.runner, factor(made.time),
                instance.velocity, made.point);
  if (!made.angle) {
    return steps.say("The ball does not move: the runner comes to it. There is no angle.");
  }
  const Vector sight = instance.sight();
  const Vector flight = made.point - instance.thrower;
  const Number product = dot(sight, flight);
  const Number reach = instance.ball_speed * made.time;
  steps.say(
      "The throw is $u = r − q = {}$, of length $b·t = {}$. The dot product of $u$ and $w$ gives "
      "the angle $φ$ to the line of sight.",
      flight, reach);
  steps.formula("w·u = {} = {}", dot_product(sight, flight), product);
  steps.formula("cos φ = {} = {} {}", fraction("w·u", "‖w‖·‖u‖"),
                fraction(product, factor(length(sight)) + "·" + factor(reach)),
                equals(product / (length(sight) * reach)));
  steps.formula("φ {}°", equals(*made.angle));
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result{.figure = throw_figure(instance, {}), .room = instance.is_general() ? 14 : 8};
  if (instance.is_general()) {
    result.data.say(
        "A thrower stands at $q = {}$. At time 0 a runner is at $p = {}$, and moves with the "
        "constant velocity $v = {}$.",
        instance.thrower, instance.runner, instance.velocity);
  } else {
    result.data.say(
        "A thrower stands at $q$, and a runner stands at $p${}. At time 0 the runner starts to "
        "move at a right angle to the line from $q$ to $p$, and runs in a straight line at speed "
        "{}.",
        when(instance.has_distance(), compose(", at a distance of {}", instance.runner[0])),
        instance.velocity[1]);
  }
  result.data.say(
      "The ball is thrown at time 0, and flies in a straight line at speed {}. It must meet the "
      "runner as early as possible. The line of sight runs from $q$ to $p$.",
      instance.ball_speed);
  return result;
}

void explain(const Instance& instance, const Answers& /*answers*/, Steps& steps) {
  const Analysis analysis = analyse(instance);
  if (analysis.c == 0) {
    return steps.say(
        "The runner starts where the thrower stands, so they meet there at time 0, whatever their "
        "speeds. There is no line of sight, and so no angle.");
  }
  if (!instance.is_general()) return explain_right_angle(instance, analysis, steps);
  const Vector sight = instance.sight();
  steps.heading("When they can meet");
  steps.say(
      "The runner starts at $p$ with velocity $v$, and so is at $p + t·v$ at time $t$. By then a "
      "ball thrown from $q$ at speed $b$ has gone a distance $b·t$. With the line of sight $w = p "
      "− q$, they can meet when $‖w + t·v‖ = b·t$. Squaring gives $A·t² + B·t + C = 0$:");
  steps.formula("w = {} − {} = {}", instance.runner, instance.thrower, sight);
  steps.formula("A = v·v − b² = {} − {} = {}", sum_of_squares(instance.velocity),
                squared(instance.ball_speed), analysis.a);
  steps.formula("B = 2(w·v) = 2({}) = {}", dot_product(sight, instance.velocity), analysis.b);
  steps.formula("C = w·w = {} = {}", sum_of_squares(sight), analysis.c);
  (analysis.a == 0 ? explain_linear : explain_quadratic)(analysis, steps);
  if (analysis.earliest) explain_throw(instance, *analysis.earliest, steps);
  steps.illustrate([&] { return throw_figure(instance, analysis.earliest); });
}

}  // namespace showwork::intercept
