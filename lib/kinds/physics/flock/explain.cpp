#include "kinds/physics/flock/kind.hpp"
#include "kinds/shared/plane/scene.hpp"

namespace showwork::flock {
namespace {

constexpr std::size_t most_drawn = 30;

/// Past `most` boids or obstacles, it says how many it leaves out.
void state_data(const Instance& instance, std::size_t most, Steps& steps) {
  const auto& [self, others, radius, near, obstacles, weights, center, normalize, dt] = instance;
  steps.say("Boid {} is at $p = {}$, with velocity $v = {}$.{}", name(self.name), self.position,
            self.velocity, others.empty() ? " It is alone." : " The rest of its flock is:");
  const auto row = [](auto& one) { return Table::Row{name(one.name), one.position, one.velocity}; };
  const Table::Row header{"Boid", "Position", "Velocity"};
  if (!others.empty()) steps.add(table_of_data(header, others, row, most));
  const Text there = obstacles.size() == 1 ? "is an obstacle" : "are obstacles";
  steps.say(
      "Its neighbours are the other boids at a distance of at most {}. There {}.", radius,
      obstacles.empty() ? "are no obstacles" : there + " at " + listed(each(obstacles), most));
  steps.say("Four forces steer it. Each is zero if there is nothing to count.");
  const Text sum = "the sum of $(p − q)/‖p − q‖²$ over the ";
  const Text whose = center == Center::flock ? "all the other boids" : "its neighbours";
  const PerRule<Text> rules{sum + "boids $q ≠ p$ within " + instance.crowding(),
                            "the mean velocity of its neighbours, minus $v$",
                            sum + "obstacles $q ≠ p$ within " + radius,
                            compose("the mean position of {}, minus $p$", whose)};
  for (std::size_t i = 0; i < rules.size(); ++i) {
    steps.item("{}, with weight {}: {}.", capitalized(rule_names[i]), weights[i], rules[i]);
  }
  steps.say(
      "{}The total force $F$ is their weighted sum. After a step of $Δt = {}$, the velocity is "
      "$v′ = v + F·Δt$ and the position is $p′ = p + v′·Δt$.",
      when(normalize, "Each force that is not zero is then made a unit vector. "), dt);
}

void explain_neighbors(const Instance& instance, const Names& neighbors, Steps& steps) {
  const Number limit = instance.radius * instance.radius;
  steps.heading("Neighbours");
  if (!instance.others.empty()) {
    steps.say("Compare each squared distance with ${} = {}$.", squared(instance.radius), limit);
    steps.table({"Boid", "$p − q$", "$‖p − q‖²$", "Neighbour?"}, instance.others, [&](auto& boid) {
      const Number square = instance.squared_gap(boid.position);
      return Table::Row{name(boid.name), instance.self.position - boid.position, square,
                        square <= limit ? highlighted("yes") : Cell("no")};
    });
  }
  if (neighbors.empty()) return steps.say("It has no neighbours.");
  steps.say("Its {} {}.", neighbors.size() == 1 ? "only neighbour is" : "neighbours are",
            some_of(neighbors, name));
}

/// "(-1, 0)/1 + (0, 2)/4".
Text pushes(const Vectors& places, const Vector& p) {
  const auto term = [&](const Vector& q) { return fraction(p - q, squared_length(p - q)); };
  return joined(abridged(places, term), " + ");
}

Text mean_less(const Vectors& theirs, const Vector& own) {
  if (theirs.size() == 1) return compose("{} − {}", theirs.front(), own);
  const Text mean = fraction(joined(abridged(theirs), " + "), theirs.size());
  return compose("{} − {} = {} − {}", mean, own, mean_of(theirs), own);
}

void explain_forces(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [who, p, v] = instance.self;
  const Surroundings around = surroundings_of(instance);
  const PerRule<Vector> raw = forces_from(instance, around);
  std::vector<Text> terms;
  const auto rule = [&](AnswerName part, const Vectors& all, const Vector& own, auto working) {
    const std::size_t i = terms.size();
    terms.push_back(compose("{}·{}", factor(instance.weights[i]), answers.forces()[i]));
    steps.section(capitalized(rule_names[i]),
                  {part, &Answers::force, &Answers::velocity, &Answers::position});
    if (all.empty()) return steps.say("There is nothing to count, so the force is {}.", raw[i]);
    steps.say("{} {}:", amount(all.size(), part == &Answers::avoidance ? "obstacle" : "boid"),
              all.size() == 1 ? "counts" : "count");
    steps.formula("{} = {}", working(all, own), raw[i]);
    if (!instance.normalize || raw[i].is_zero()) return;
    steps.say("Divide by its length, {}, to get {}.", length(raw[i]), answers.forces()[i]);
  };
  rule(&Answers::separation, around.crowd, p, pushes);
  rule(&Answers::alignment, around.velocities, v, mean_less);
  rule(&Answers::avoidance, around.obstacles, p, pushes);
  rule(&Answers::cohesion, around.company, p, mean_less);
  steps.section("The step", {&Answers::force, &Answers::velocity, &Answers::position});
  steps.formula("F = {} = {}", joined(terms, " + "), *answers.force);
  const Text dt = factor(instance.dt);
  steps.formula("v′ = {} + {}·{} = {}", v, dt, *answers.force, *answers.velocity);
  steps.formula("p′ = {} + {}·{} = {}", p, dt, *answers.velocity, *answers.position);
}

Drawing scene(const Instance& instance, bool shows_reach) {
  const Vector& p = instance.self.position;
  const View view(mapped(instance.others, [&](auto& boid) { return spot3(boid.position - p); }));
  const auto at = [&](const Vector& place) { return p.size() == 2 ? spot(place) : view(place); };
  Drawing drawing;
  if (shows_reach) drawing.disk(at(p), instance.radius.to_double(), {Line::thin, Fill::light});
  if (shows_reach && instance.separation_radius) {
    drawing.disk(at(p), instance.crowding().to_double(), {Line::dashed});
  }
  const auto add_boid = [&](const Boid& boid, Tint tint) {
    add_mover(drawing, at(boid.position), at(boid.position + boid.velocity), boid.name, tint);
  };
  add_boid(instance.self, Tint::red);
  for (const Boid& boid : instance.others) add_boid(boid, Tint::black);
  for (const Vector& obstacle : instance.obstacles) drawing.dot(at(obstacle), pens::hollow);
  return p.size() == 2 ? on_paper(std::move(drawing)) : drawing;
}

Drawing force_diagram(const Instance& instance, const Answers& answers) {
  Drawing drawing;
  drawing.dot({}, {.fill = Fill::solid, .tint = Tint::red});
  const auto add = [&, view = View()](const char* label, const Vector& way, Line line, Tint tint) {
    const Spot tip = way.size() == 2 ? spot(way) : view(way);
    if (size_of(tip) < 1e-9) return;
    drawing.line({{}, tip}, {.line = line, .tint = tint, .arrow = true});
    drawing.label_near(tip, label, {.tint = tint, .small = line != Line::heavy});
  };
  add("F", *answers.force, Line::heavy, Tint::red);
  for (std::size_t i = 0; i < rule_names.size(); ++i) {
    add(rule_names[i], instance.weights[i] * answers.forces()[i], Line::normal, Tint::blue);
  }
  drawing.title = "The weighted forces on " + instance.self.name;
  return drawing;
}

/// With no answers, only what is given.
std::optional<Figure> figure_of(const Instance& instance, const Answers* answers) {
  if (instance.others.size() + instance.obstacles.size() > most_drawn) return std::nullopt;
  const bool is_flat = instance.dimensions() == 2;
  Text caption = "The boids with their velocities" + Text(is_flat ? "." : ", with $z$ upwards.");
  if (!instance.obstacles.empty()) caption += " Hollow dots are obstacles.";
  if (answers == nullptr) return if_legible({{scene(instance, false)}, caption});
  caption += compose(" Neighbours are in the shaded {}{}.", is_flat ? "circle" : "ball",
                     instance.separation_radius ? ", and boids in the dashed one push" : "");
  const Drawing flock = changed(scene(instance, true), &Drawing::title, "The flock");
  return if_legible({{flock, force_diagram(instance, *answers)}, caption});
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  return {.data = steps_of(state_data, instance, limits::table_rows),
          .figure = figure_of(instance, nullptr),
          .room = asked.room(4, 2)};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, limits::working_rows, steps);
  explain_neighbors(instance, *answers.neighbors, steps);
  explain_forces(instance, answers, steps);
  steps.illustrate([&] { return figure_of(instance, &answers); });
}

}  // namespace showwork::flock
