#include "kinds/physics/particles/kind.hpp"
#include "output/figure/plot.hpp"

namespace showwork::particles {
namespace {

/// On a line, without brackets.
Text written(const Vector& vector) {
  const Vector brief = shortened(vector, 7);
  return brief.size() == 1 ? Text(brief[0]) : Text(brief);
}

Text term(const Vector& vector) {
  return vector.size() == 1 ? factor(shortened(vector[0], 7)) : written(vector);
}

State state_after(const Instance& instance, const Answers& answers, std::size_t steps) {
  if (steps == 0) return instance.start;
  return {(*answers.positions)[steps - 1], (*answers.velocities)[steps - 1]};
}

/// "g + (F − k·v)/m", with `gravity` and `forces` for its terms.
Text acceleration_of(const Text& gravity, const Text& forces, const Text& mass) {
  if (forces.empty()) return gravity.empty() ? Text(0) : gravity;
  return (gravity.empty() ? Text() : gravity + " + ") + fraction(forces, mass);
}

Text forces_of(const Instance& instance, const Text& constant, const Text& drag,
               const Text& spring) {
  std::vector<Text> pulls;
  if (instance.force) pulls.push_back(constant);
  if (instance.spring) pulls.push_back(spring);
  const Text sum = joined(std::move(pulls), " + ");
  return instance.drag == 0 ? sum : sum + (sum.empty() ? "−" : " − ") + drag;
}

void state_data(const Instance& instance, Steps& steps) {
  const auto& [p, v] = instance.start;
  const auto whole = [](const Vector& x) { return x.size() == 1 ? Text(x[0]) : Text(x); };
  steps.say("A particle of mass $m = {}$ starts at $p₀ = {}$, with velocity $v₀ = {}$.",
            instance.mass, whole(p), whole(v));
  if (instance.gravity) steps.item("Gravity accelerates it by $g = {}$.", whole(*instance.gravity));
  if (instance.force) steps.item("A constant force $F = {}$ acts on it.", whole(*instance.force));
  if (instance.drag != 0) steps.item("Drag is the force $−k·v$, where $k = {}$.", instance.drag);
  if (const auto& spring = instance.spring) {
    steps.item("A spring of stiffness $s = {}$ ties it to $c = {}$. {}", spring->stiffness,
               whole(spring->anchor),
               spring->rest_length == 0
                   ? Text("Its force is $S = s·(c − p)$.")
                   : compose("Its rest length is $ℓ = {}$, so its force is $S = s·(1 − ℓ/‖c − "
                             "p‖)·(c − p)$.",
                             spring->rest_length));
  }
  const bool is_plain = instance.scheme == Scheme::euler;
  steps.say(
      "Take {} of $Δt = {}$ by {}. A step finds the acceleration $a$ from the old state, and then "
      "moves by the {} velocity:",
      amount(instance.steps, "step"), instance.dt,
      is_plain ? "Euler's method" : "the symplectic Euler method", is_plain ? "old" : "new");
  steps.formula("a = {}", acceleration_of(instance.gravity ? "g" : "",
                                          forces_of(instance, "F", "k·v", "S"), "m"));
  steps.formula("v′ = v + a·Δt");
  steps.formula("p′ = p + {}·Δt", is_plain ? "v" : "v′");
}

void explain_first_step(const Instance& instance, const State& next, Steps& steps) {
  const auto& [p, v] = instance.start;
  const Vector a = acceleration_at(instance, instance.start);
  steps.heading("The first step");
  Text pull;
  if (const auto& spring = instance.spring) {
    const Instance alone{.start = instance.start, .mass = 1, .spring = spring};
    const Vector force = acceleration_at(alone, instance.start);
    pull = term(force);
    steps.formula(
        "S = {}·{}{} = {}", factor(spring->stiffness),
        spring->rest_length == 0
            ? Text()
            : compose("(1 − {})·", fraction(spring->rest_length, length(spring->anchor - p))),
        term(spring->anchor - p), written(force));
  }
  const Text forces = forces_of(instance, instance.force ? term(*instance.force) : "",
                                compose("{}·{}", factor(instance.drag), term(v)), pull);
  const Text sum =
      acceleration_of(instance.gravity ? term(*instance.gravity) : "", forces, instance.mass);
  steps.formula("a₀ = {}{}", forces.empty() ? Text() : sum + " = ", written(a));
  steps.formula("v₁ = {} + {}·{} = {}", written(v), term(a), factor(instance.dt),
                written(next.velocity));
  steps.formula("p₁ = {} + {}·{} = {}", written(p),
                term(instance.scheme == Scheme::euler ? v : next.velocity), factor(instance.dt),
                written(next.position));
}

/// On a line or in the plane. It moves both lines to their places on the axes.
Drawing axes_for(const Instance& instance, Spots& path, Spots& curve) {
  const bool is_on_line = instance.dimensions() == 1;
  const bool has_anchor = instance.spring && !is_on_line;
  Extent range;
  for (const Spots& line : {path, curve}) {
    for (const Spot& place : line) range.add(place);
  }
  if (has_anchor) range.add(spot(instance.spring->anchor));
  // A margin keeps the dots off the numbers of the axes.
  const Plot plot(Extent::about(range.center(), 0.56 * range.size()), is_on_line ? "time" : "x",
                  is_on_line ? "position" : "y");
  path = plot(path);
  curve = plot(curve);
  Drawing drawing = plot.axes();
  if (has_anchor) add_point(drawing, plot(spot(instance.spring->anchor)), "anchor", pens::hollow);
  return drawing;
}

std::optional<Figure> path_figure(const Instance& instance, const Answers& answers) {
  constexpr std::size_t most_numbered = 12;
  constexpr int curve_pieces = 40;
  const std::size_t size = instance.dimensions();
  const View view;
  const auto at = [&](const Vector& p, const Number& time) {
    if (size == 1) return Spot{time.to_double(), p[0].to_double()};
    return size == 2 ? spot(p) : view(p);
  };
  const Number end = instance.steps * instance.dt;
  Spots path;
  Spots curve;
  for (std::size_t n = 0; n <= instance.steps; ++n) {
    path.push_back(at(state_after(instance, answers, n).position, n * instance.dt));
  }
  for (int i = 0; i <= curve_pieces && instance.accelerates_evenly(); ++i) {
    curve.push_back(at(true_position_at(instance, i * end / curve_pieces), i * end / curve_pieces));
  }
  Drawing drawing;
  drawing.line(path);
  if (!is_legible(drawing)) return std::nullopt;
  drawing = size < 3 ? axes_for(instance, path, curve) : Drawing();
  Text caption = compose("The particle after each step{}.", size == 3 ? ", with $z$ upwards" : "");
  if (!curve.empty()) {
    drawing.line(curve, {.line = Line::dashed, .tint = Tint::blue});
    caption += " The dashed curve is its true path.";
  }
  drawing.line(path, {.tint = Tint::red});
  for (std::size_t n = 0; n < path.size(); n += path.size() <= most_numbered ? 1 : instance.steps) {
    add_point(drawing, path[n], std::to_string(n), {.fill = Fill::solid, .tint = Tint::red});
  }
  return if_legible({{std::move(drawing)}, std::move(caption)});
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result{.room = 4 + 3 * static_cast<int>(std::min<std::size_t>(instance.steps, 8))};
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  explain_first_step(instance, state_after(instance, answers, 1), steps);
  steps.heading("Every step");
  steps.table({"Step", "Time", "Position $p$", "Velocity $v$", "Acceleration $a$"},
              instance.steps + 1, [&](std::size_t n) {
                const State state = state_after(instance, answers, n);
                return Table::Row{
                    n, n * instance.dt, written(state.position), written(state.velocity),
                    n < instance.steps ? written(acceleration_at(instance, state)) : Text()};
              });
  steps.illustrate([&] { return path_figure(instance, answers); });
  if (!instance.accelerates_evenly()) return;
  const Number end = instance.steps * instance.dt;
  steps.section("The true position", {&Answers::true_position});
  steps.say("The acceleration is constant, so at the time $T = {}$ it is really at:", end);
  steps.formula("p₀ + v₀·T + a·T²/2 = {} + {}·{} + {}·{} = {}", written(instance.start.position),
                term(instance.start.velocity), factor(end),
                term(acceleration_at(instance, instance.start)), factor(end * end / 2),
                written(*answers.true_position));
  steps.say("The steps miss that by {}.",
            written(answers.positions->back() - *answers.true_position));
}

}  // namespace showwork::particles
