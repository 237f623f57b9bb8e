#include "kinds/motion/potential_field/kind.hpp"

namespace showwork::potential_field {
namespace {

constexpr std::size_t most_labelled = 20;

Text reciprocal(const Text& bottom) { return compose("({})", fraction(1, bottom)); }
Text excess(const Text& rho, const Text& range) {
  return compose("({} − {})", fraction(1, rho), fraction(1, range));
}

void state_data(const Instance& instance, Steps& steps) {
  const auto& [start, goal, obstacles, k, eta, range, step, count] = instance;
  steps.say("A point robot starts at {}, and its goal is $g = {}$.", start, goal);
  const auto row_of = [](const Obstacle& one) {
    const Text disk = compose("centre {}, radius {}", one.shape.outer[0], one.radius);
    return Table::Row{name(one.name), one.is_disk() ? disk : "corners " + corners_text(one.shape)};
  };
  if (!obstacles.empty()) steps.add(table_of_data({"Obstacle", "Shape"}, obstacles, row_of));
  steps.say(
      "The potential $U$ at a point $p$ is ${}·k·|p − g|²$, plus ${}·η·{}²$ for each obstacle "
      "whose distance $ρ$ from $p$ is at most $ρ₀$. The force is $F = −∇U$. Here $k = {}$, "
      "$η = {}$ and $ρ₀ = {}$.",
      reciprocal(2), reciprocal(2), excess("ρ", "ρ₀"), k, eta, range);
  if (!step) return;
  steps.say("The robot takes {}. A step moves it from $p$ to $p + s·F$, where $s = {}$.",
            amount(count, "step"), *step);
}

Drawing draw_scene(const Instance& instance) {
  Drawing drawing;
  for (const Obstacle& one : instance.obstacles) {
    const Spot center = spot(one.shape.outer[0]);
    if (!one.is_disk()) add_polygon(drawing, one.shape, pens::obstacle);
    if (one.is_disk() && one.radius == 0) drawing.dot(center, pens::obstacle);
    if (one.radius > 0) drawing.disk(center, one.radius.to_double(), pens::obstacle);
  }
  drawing.dot(spot(instance.start));
  drawing.dot(spot(instance.goal), pens::hollow);
  return drawing;
}

std::optional<Figure> finish(Drawing drawing, const Instance& instance, Text caption) {
  drawing.label_near(spot(instance.start), "start");
  drawing.label_near(spot(instance.goal), "goal");
  for (const Obstacle& one : instance.obstacles) {
    if (instance.obstacles.size() > most_labelled) break;
    const Spot center = spot(one.shape.outer[0]);
    const Spots rim = arc(center, one.radius.to_double(), 0, 360);
    if (!one.is_disk()) drawing.label_within(outlines_of(one.shape), one.name);
    if (one.is_disk() && one.radius == 0) drawing.label_near(center, one.name);
    if (one.radius > 0) drawing.label_within({rim}, one.name);
  }
  return paper_figure(std::move(drawing), std::move(caption));
}

std::optional<Figure> field_figure(const Instance& instance, const std::vector<Sample>& samples) {
  Drawing drawing = draw_scene(instance);
  const Sample& first = samples.front();
  const Spot start = spot(first.at);
  const Spot size = extent_of(drawing).size();
  const Spots forces{spot(first.attractive), spot(first.repulsive), spot(first.force())};
  const double longest = std::max({size_of(forces[0]), size_of(forces[1]), size_of(forces[2])});
  for (const Push& push : first.pushes) {
    drawing.line({start, spot(first.at - push.gap.distance * push.gap.direction)}, {Line::dotted});
  }
  const auto arrow = [&](const Spot& force, const char* label, Line line, Tint tint) {
    if (size_of(force) <= longest / 50) return;
    const Spot tip = start + 0.3 * std::max(size.x, size.y) / longest * force;
    drawing.line({start, tip}, {.line = line, .tint = tint, .arrow = true});
    drawing.label_near(tip, label, {.tint = tint, .small = true});
  };
  arrow(forces[0], "pull", Line::normal, Tint::green);
  arrow(forces[1], "push", Line::normal, Tint::red);
  arrow(forces[2], "F", Line::heavy, Tint::black);
  const Spots way = mapped(samples, [](const Sample& sample) { return spot(sample.at); });
  if (way.size() > 1) drawing.line(way, {.tint = Tint::blue});
  for (const Spot& at : std::span(way).last(way.size() > most_labelled ? 1 : way.size() - 1)) {
    drawing.dot(at, {.fill = Fill::solid, .tint = Tint::blue});
  }
  Text caption =
      "The arrows are the forces at the start, all to one scale. A dotted line leads to the "
      "nearest point of each obstacle in range.";
  if (way.size() > 1) caption += " The dots that follow the start are the robot's positions.";
  return finish(std::move(drawing), instance, caption);
}

void explain_pushes(const Instance& instance, const Sample& first, Steps& steps) {
  steps.say(
      "An obstacle in range pushes along $u$, the unit vector from its nearest point to $p$, with "
      "the force $η·{}·{}·u$.",
      excess("ρ", "ρ₀"), reciprocal("ρ²"));
  steps.table({"Obstacle", "Nearest point", "$ρ$", "$u$"}, instance.obstacles, [&](auto& one) {
    const auto [rho, u, is_tied] = gap_to(one, first.at);
    if (rho > instance.range) return Table::Row{name(one.name), "out of range", decimal(rho)};
    return Table::Row{name(one.name), briefly(first.at - rho * u), briefly(rho), briefly(u)};
  });
  const Text eta = factor(instance.repulsion);
  for (std::size_t i = 0; i < std::min(first.pushes.size(), most_labelled); ++i) {
    const auto& [one, gap, potential, force] = first.pushes[i];
    const Text difference = excess(briefly(gap.distance), instance.range);
    steps.formula("U({}) = {}·{}·{}² = {}", name(one->name), reciprocal(2), eta, difference,
                  briefly(potential));
    steps.formula("F({}) = {}·{}·{}·{} = {}", name(one->name), eta, difference,
                  reciprocal(briefly(gap.distance * gap.distance)), briefly(gap.direction),
                  briefly(force));
  }
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  return {.data = steps_of(state_data, instance),
          .figure = finish(draw_scene(instance), instance, "Obstacles are dark."),
          .room = asked.room(2, 2)};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const std::vector<Sample> samples = descend(instance, to_real(instance.start), instance.steps);
  const auto& [at, potential, pull, push, pushes] = samples.front();
  const Point way = instance.goal - instance.start;
  const Number of_goal = instance.attraction * squared_length(way) / 2;
  const Text k = factor(instance.attraction);
  state_data(instance, steps);
  steps.heading("The field at the start");
  steps.say("The goal pulls with the force $k·(g − p)$.");
  steps.formula("U(g) = {}·{}·({}) = {}", reciprocal(2), k, sum_of_squares(Vector(way)), of_goal);
  steps.formula("F(g) = {}·{} = {}", k, way, pull);
  if (!instance.obstacles.empty()) explain_pushes(instance, samples.front(), steps);
  steps.say("The obstacles together push with {}. So:", briefly(push));
  steps.formula("U = {} + {} = {}", of_goal, briefly(potential - of_goal), briefly(potential));
  steps.formula("F = {} + {} = {}", pull, briefly(push), briefly(*answers.force));
  steps.illustrate([&] { return field_figure(instance, samples); });
  if (!instance.step) return;
  steps.section("The steps", {&Answers::positions});
  steps.table({"Step", "$p$", "$F$", "$p + s·F$"}, *answers.positions, [&](auto& next, auto i) {
    return Table::Row{i + 1, briefly(samples[i].at), briefly(samples[i].force()), briefly(next)};
  });
}

}  // namespace showwork::potential_field
