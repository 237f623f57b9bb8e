#include "kinds/physics/particles/kind.hpp"

namespace showwork::particles {
namespace {

/// On a line, without brackets.
Text written(const Vector& vector) { return spelled(shortened(vector, 7)); }
Text term(const Vector& x) { return x.size() == 1 ? factor(shortened(x[0], 7)) : written(x); }

/// "g + (F + S − k·v)/m", with those of these terms that the instance has.
Text acceleration_of(const Instance& instance, const Text& gravity, const Text& constant,
                     const Text& spring, const Text& drag, const Text& mass) {
  Text sum = instance.force ? constant : "";
  if (instance.spring) sum += when(!sum.empty(), " + ") + spring;
  if (instance.drag != 0) sum += (sum.empty() ? "−" : " − ") + drag;
  if (sum.empty()) return instance.gravity ? gravity : Text(0);
  return (instance.gravity ? gravity + " + " : "") + fraction(sum, mass);
}

void state_data(const Instance& instance, Steps& steps) {
  const auto& [start, dt, count, mass, gravity, force, drag, spring, scheme] = instance;
  steps.say("A particle of mass $m = {}$ starts at $p₀ = {}$, with velocity $v₀ = {}$.", mass,
            spelled(start.position), spelled(start.velocity));
  if (gravity) steps.item("Gravity accelerates it by $g = {}$.", spelled(*gravity));
  if (force) steps.item("A constant force $F = {}$ acts on it.", spelled(*force));
  if (drag != 0) steps.item("Drag is the force $−k·v$, where $k = {}$.", drag);
  if (spring) {
    const auto& [c, s, rest] = *spring;
    const Text with_rest = compose(
        "Its rest length is $ℓ = {}$, so its force is $S = s·(1 − ℓ/‖c − p‖)·(c − p)$.", rest);
    steps.item("A spring of stiffness $s = {}$ ties it to $c = {}$. {}", s, spelled(c),
               rest == 0 ? "Its force is $S = s·(c − p)$." : with_rest);
  }
  const bool is_plain = scheme == Scheme::euler;
  const char* method = is_plain ? "Euler's method" : "the symplectic Euler method";
  steps.say(
      "Take {} of $Δt = {}$ by {}. A step finds the acceleration $a$ from the old state, and then "
      "moves by the {} velocity:",
      amount(count, "step"), dt, method, is_plain ? "old" : "new");
  steps.formula("a = {}", acceleration_of(instance, "g", "F", "S", "k·v", "m"));
  steps.formula("v′ = v + a·Δt");
  steps.formula("p′ = p + {}·Δt", is_plain ? "v" : "v′");
}

void explain_first_step(const Instance& instance, const State& next, Steps& steps) {
  const auto& [start, dt, count, mass, gravity, force, drag, spring, scheme] = instance;
  const auto& [p, v] = start;
  const Vector a = acceleration_at(instance, start);
  const Vector pull = spring ? pull_of(*spring, p) : Vector();
  steps.heading("The first step");
  if (spring) {
    const auto& [c, s, rest] = *spring;
    const Text stretch = when(rest != 0, compose("(1 − {})·", fraction(rest, length(c - p))));
    steps.formula("S = {}·{}{} = {}", factor(s), stretch, term(c - p), written(pull));
  }
  const Text sum =
      acceleration_of(instance, gravity ? term(*gravity) : "", force ? term(*force) : "",
                      term(pull), factor(drag) + "·" + term(v), mass);
  steps.formula("a₀ = {}{}", when(force || !instance.accelerates_evenly(), sum + " = "),
                written(a));
  steps.formula("v₁ = {} + {}·{} = {}", written(v), term(a), factor(dt), written(next.velocity));
  const Vector& used = scheme == Scheme::euler ? v : next.velocity;
  steps.formula("p₁ = {} + {}·{} = {}", written(p), term(used), factor(dt), written(next.position));
}

/// On a line or in the plane. It moves both lines to their places on the axes.
Drawing axes_for(const Instance& instance, Spots& path, Spots& curve) {
  const bool is_line = instance.dimensions() == 1;
  const bool has_anchor = instance.spring && !is_line;
  Extent range;
  for (const Spot& place : path) range.add(place);
  for (const Spot& place : curve) range.add(place);
  if (has_anchor) range.add(spot(instance.spring->anchor));
  // A margin keeps the dots off the numbers of the axes.
  range = Extent::about(range.center(), 0.56 * range.size());
  const Plot plot = is_line ? Plot(range, "time", "position") : Plot(range, "x", "y");
  path = plot(path);
  curve = plot(curve);
  Drawing drawing = plot.axes();
  if (has_anchor) add_point(drawing, plot(spot(instance.spring->anchor)), "anchor", pens::hollow);
  return drawing;
}

std::optional<Figure> path_figure(const Instance& instance, const std::vector<Vector>& positions) {
  constexpr std::size_t most_numbered = 12;
  constexpr std::size_t curve_pieces = 40;
  const std::size_t size = instance.dimensions();
  const auto at = [&, view = View()](const Vector& p, const Number& time) {
    if (size == 1) return Spot{time.to_double(), p[0].to_double()};
    return size == 2 ? spot(p) : view(p);
  };
  Spots path{at(instance.start.position, 0)};
  for (const Vector& p : positions) path.push_back(at(p, path.size() * instance.dt));
  Spots curve = mapped_up_to(instance.accelerates_evenly() ? curve_pieces + 1 : 0, [&](auto i) {
    const Number time = i * instance.end_time() / curve_pieces;
    return at(true_position_at(instance, time), time);
  });
  Drawing drawing;
  drawing.line(path);
  if (!is_legible(drawing)) return std::nullopt;
  drawing = size < 3 ? axes_for(instance, path, curve) : Drawing();
  if (!curve.empty()) drawing.line(curve, {.line = Line::dashed, .tint = Tint::blue});
  drawing.line(path, {.tint = Tint::red});
  for (std::size_t n = 0; n < path.size(); n += path.size() <= most_numbered ? 1 : instance.steps) {
    add_point(drawing, path[n], std::to_string(n), {.fill = Fill::solid, .tint = Tint::red});
  }
  Text caption = compose("The particle after each step{}.", when(size == 3, ", with $z$ upwards"));
  if (!curve.empty()) caption += " The dashed curve is its true path.";
  return if_legible({{std::move(drawing)}, caption});
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  return {.data = steps_of(state_data, instance),
          .room = 4 + 3 * static_cast<int>(std::min<std::size_t>(instance.steps, 8))};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [velocities, positions, truth] = answers;
  const auto after = [&](std::size_t n) {
    return n == 0 ? instance.start : State{positions->at(n - 1), velocities->at(n - 1)};
  };
  state_data(instance, steps);
  explain_first_step(instance, after(1), steps);
  steps.heading("Every step");
  const Table::Row header{"Step", "Time", "Position $p$", "Velocity $v$", "Acceleration $a$"};
  steps.table(header, instance.steps + 1, [&](std::size_t n) {
    const State now = after(n);
    const Text a = n < instance.steps ? written(acceleration_at(instance, now)) : Text();
    return Table::Row{n, n * instance.dt, written(now.position), written(now.velocity), a};
  });
  steps.illustrate([&] { return path_figure(instance, *positions); });
  if (!instance.accelerates_evenly()) return;
  const auto& [p, v] = instance.start;
  const Number end = instance.end_time();
  steps.section("The true position", {&Answers::true_position});
  steps.say("The acceleration is constant, so at the time $T = {}$ it is really at:", end);
  steps.formula("p₀ + v₀·T + a·T²/2 = {} + {}·{} + {}·{} = {}", written(p), term(v), factor(end),
                term(acceleration_at(instance, {p, v})), factor(end * end / 2), written(*truth));
  steps.say("The steps miss that by {}.", written(positions->back() - *truth));
}

}  // namespace showwork::particles
