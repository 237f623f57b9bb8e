#include "kinds/physics/flock/kind.hpp"

namespace showwork::flock {
namespace {

constexpr std::size_t most_drawn = 30;

Text as_text(const Vector& vector) { return vector; }

void state_data(const Instance& instance, Steps& steps) {
  steps.say("Boid {} is at $p = {}$, with velocity $v = {}$.{}", name(instance.self.name),
            instance.self.position, instance.self.velocity,
            instance.others.empty() ? " It is alone." : " The rest of its flock is:");
  if (!instance.others.empty()) {
    steps.table({"Boid", "Position", "Velocity"}, instance.others.size(), [&](std::size_t i) {
      const Boid& boid = instance.others[i];
      return Table::Row{name(boid.name), boid.position, boid.velocity};
    });
  }
  const std::vector<Vector>& obstacles = instance.obstacles;
  steps.say("Its neighbours are the other boids at a distance of at most {}. {}", instance.radius,
            obstacles.empty() ? Text("There are no obstacles.")
                              : compose("There {} at {}.",
                                        obstacles.size() == 1 ? "is an obstacle" : "are obstacles",
                                        listed(each(obstacles, as_text), limits::working_rows)));
  steps.say("Four forces steer it. Each is zero if there is nothing to count.");
  const PerRule<Text> rules{
      compose("the sum of $(p − q)/‖p − q‖²$ over the boids $q ≠ p$ within {}",
              instance.crowding()),
      "the mean velocity of its neighbours, minus $v$",
      compose("the sum of $(p − q)/‖p − q‖²$ over the obstacles $q ≠ p$ within {}",
              instance.radius),
      compose("the mean position of {}, minus $p$",
              instance.center == Center::flock ? "all the other boids" : "its neighbours")};
  for (std::size_t i = 0; i < rules.size(); ++i) {
    steps.item("{}, with weight {}: {}.", capitalized(rule_names[i]), instance.weights[i],
               rules[i]);
  }
  steps.say(
      "{}The total force $F$ is their weighted sum. After a step of $Δt = {}$, the velocity is "
      "$v′ = v + F·Δt$ and the position is $p′ = p + v′·Δt$.",
      instance.normalize ? "Each force that is not zero is then made a unit vector. " : "",
      instance.dt);
}

void explain_neighbors(const Instance& instance, const Names& neighbors, Steps& steps) {
  steps.heading("Neighbours");
  if (!instance.others.empty()) {
    steps.say("Compare each squared distance with ${} = {}$.", squared(instance.radius),
              instance.radius * instance.radius);
    steps.table({"Boid", "$p − q$", "$‖p − q‖²$", "Neighbour?"}, instance.others.size(),
                [&](std::size_t i) {
                  const Boid& boid = instance.others[i];
                  const Vector away = instance.self.position - boid.position;
                  return Table::Row{name(boid.name), away, squared_length(away),
                                    instance.reaches(boid.position, instance.radius)
                                        ? highlighted("yes")
                                        : Cell("no")};
                });
  }
  if (neighbors.empty()) return steps.say("It has no neighbours.");
  steps.say("Its {} {}.", neighbors.size() == 1 ? "only neighbour is" : "neighbours are",
            some_of(neighbors, name));
}

/// "(-1, 0)/1 + (0, 2)/4".
Text pushes(const Vector& p, const std::vector<Vector>& places) {
  const auto term = [&](const Vector& q) { return fraction(p - q, squared_length(p - q)); };
  return joined(abridged(places, term), " + ");
}

Text mean_less(const std::vector<Vector>& theirs, const Vector& own) {
  if (theirs.empty()) return {};
  if (theirs.size() == 1) return compose("{} − {}", theirs.front(), own);
  return compose("{} − {} = {} − {}",
                 fraction(joined(abridged(theirs, as_text), " + "), theirs.size()), own,
                 mean_of(theirs), own);
}

void explain_forces(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [who, p, v] = instance.self;
  const Surroundings around = surroundings_of(instance);
  const PerRule<Vector> raw = forces_from(instance, around);
  const PerRule<Text> working{pushes(p, around.crowd), mean_less(around.velocities, v),
                              pushes(p, around.obstacles), mean_less(around.company, p)};
  const PerRule<std::size_t> counts{around.crowd.size(), around.velocities.size(),
                                    around.obstacles.size(), around.company.size()};
  const PerRule<AnswerName> parts{&Answers::separation, &Answers::alignment, &Answers::avoidance,
                                  &Answers::cohesion};
  for (std::size_t i = 0; i < raw.size(); ++i) {
    steps.section(capitalized(rule_names[i]),
                  {parts[i], &Answers::force, &Answers::velocity, &Answers::position});
    if (counts[i] == 0) {
      steps.say("There is nothing to count, so the force is {}.", raw[i]);
      continue;
    }
    steps.say("{} {}:", amount(counts[i], parts[i] == &Answers::avoidance ? "obstacle" : "boid"),
              counts[i] == 1 ? "counts" : "count");
    steps.formula("{} = {}", working[i], raw[i]);
    if (!instance.normalize || raw[i].is_zero()) continue;
    steps.say("Divide by its length, {}, to get {}.", length(raw[i]), answers.forces()[i]);
  }
}

void explain_step(const Instance& instance, const Answers& answers, Steps& steps) {
  std::vector<Text> terms(rule_names.size());
  for (std::size_t i = 0; i < terms.size(); ++i) {
    terms[i] = compose("{}·{}", factor(instance.weights[i]), answers.forces()[i]);
  }
  steps.section("The step", {&Answers::force, &Answers::velocity, &Answers::position});
  steps.formula("F = {} = {}", joined(std::move(terms), " + "), *answers.force);
  steps.formula("v′ = {} + {}·{} = {}", instance.self.velocity, factor(instance.dt), *answers.force,
                *answers.velocity);
  steps.formula("p′ = {} + {}·{} = {}", instance.self.position, factor(instance.dt),
                *answers.velocity, *answers.position);
}

Drawing scene(const Instance& instance, bool shows_reach) {
  std::vector<Spot3> lines;
  lines.reserve(instance.others.size());
  for (const Boid& boid : instance.others) {
    lines.push_back(spot3(boid.position - instance.self.position));
  }
  const View view(lines);
  const bool is_flat = instance.dimensions() == 2;
  const auto at = [&](const Vector& place) { return is_flat ? spot(place) : view(place); };
  Drawing drawing;
  if (shows_reach) {
    const Spot p = at(instance.self.position);
    drawing.disk(p, instance.radius.to_double(), {.line = Line::thin, .fill = Fill::light});
    if (instance.separation_radius) {
      drawing.disk(p, instance.crowding().to_double(), {Line::dashed});
    }
  }
  const auto add_boid = [&](const Boid& boid, Tint tint) {
    const Spot from = at(boid.position);
    const Spot to = at(boid.position + boid.velocity);
    if (from != to) drawing.line({from, to}, {.tint = tint, .arrow = true});
    drawing.dot(from, {.fill = Fill::solid, .tint = tint});
    drawing.label_near(from, boid.name, {.tint = tint});
  };
  add_boid(instance.self, Tint::red);
  for (const Boid& boid : instance.others) add_boid(boid, Tint::black);
  for (const Vector& obstacle : instance.obstacles) drawing.dot(at(obstacle), pens::hollow);
  return is_flat ? on_paper(std::move(drawing)) : drawing;
}

Drawing force_diagram(const Instance& instance, const Answers& answers) {
  std::vector<Named<Spot3>> arrows{{"F", spot3(*answers.force)}};
  for (std::size_t i = 0; i < rule_names.size(); ++i) {
    arrows.push_back({rule_names[i], spot3(instance.weights[i] * answers.forces()[i])});
  }
  const View view;
  Drawing drawing;
  drawing.dot({}, {.fill = Fill::solid, .tint = Tint::red});
  for (const auto& [label, way] : arrows) {
    const Spot tip = instance.dimensions() == 2 ? Spot{way.x, way.y} : view(way);
    if (size_of(tip) < 1e-9) continue;
    const bool is_total = label == "F";
    const Tint tint = is_total ? Tint::red : Tint::blue;
    drawing.line({{}, tip},
                 {.line = is_total ? Line::heavy : Line::normal, .tint = tint, .arrow = true});
    drawing.label_near(tip, label, {.tint = tint, .small = !is_total});
  }
  drawing.title = "The weighted forces on " + instance.self.name;
  return drawing;
}

/// With no answers, only what is given.
std::optional<Figure> figure_of(const Instance& instance, const Answers* answers) {
  if (instance.others.size() + instance.obstacles.size() > most_drawn) return std::nullopt;
  Figure figure{{scene(instance, answers != nullptr)},
                compose("The boids with their velocities{}.{}",
                        instance.dimensions() == 3 ? ", with $z$ upwards" : "",
                        instance.obstacles.empty() ? "" : " Hollow dots are obstacles.")};
  if (answers != nullptr) {
    figure.panels.front().title = "The flock";
    figure.panels.push_back(force_diagram(instance, *answers));
    figure.caption += compose(
        " Neighbours are in the shaded {}{}.", instance.dimensions() == 3 ? "ball" : "circle",
        instance.separation_radius ? ", and boids in the dashed one push" : "");
  }
  return if_legible(std::move(figure));
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = figure_of(instance, nullptr),
                  .room = 4 + 2 * static_cast<int>(asked.size())};
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  explain_neighbors(instance, *answers.neighbors, steps);
  explain_forces(instance, answers, steps);
  explain_step(instance, answers, steps);
  steps.illustrate([&] { return figure_of(instance, &answers); });
}

}  // namespace showwork::flock
