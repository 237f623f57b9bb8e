
#include "kinds/physics/flock/kind.hpp"

namespace showwork::flock {
namespace {

/// What follows if these are taken for the neighbours.
Answers among(const Instance& instance, const Names& names) {
  const std::set<std::string> chosen(names.begin(), names.end());
  const bool pulls = instance.center == Center::neighbors;
  const bool pushes = instance.crowding() == instance.radius;
  Surroundings around = surroundings_of(instance);
  around.velocities.clear();
  if (pulls) around.company.clear();
  if (pushes) around.crowd.clear();
  const auto count = [&](const Boid& boid) {
    if (!chosen.contains(boid.name)) return;
    around.velocities.push_back(boid.velocity);
    if (pulls) around.company.push_back(boid.position);
    if (pushes && boid.position != instance.self.position) around.crowd.push_back(boid.position);
  };
  count(instance.self);
  std::ranges::for_each(instance.others, count);
  Answers answers = steer(instance, forces_from(instance, around));
  answers.neighbors = names;
  return answers;
}

Names names_where(const Instance& instance, const std::function<bool(const Boid&)>& holds) {
  Names names;
  for (const Boid& boid : instance.others) {
    if (holds(boid)) names.push_back(boid.name);
  }
  return names;
}

void add_counting_mistakes(const Instance& instance, const Surroundings& around,
                           Mistakes<Answers>& found) {
  Surroundings with_self = around;
  with_self.velocities.push_back(instance.self.velocity);
  with_self.company.push_back(instance.self.position);
  found.add("self-counted", "A boid is not its own neighbour, so it is left out of each mean.",
            steer(instance, forces_from(instance, with_self)));
  const auto is_nearer = [&](const Boid& boid) {
    return squared_length(boid.position - instance.self.position) <
           instance.radius * instance.radius;
  };
  found.add("limit-excluded", "A boid that is exactly at the radius is a neighbour.",
            among(instance, names_where(instance, is_nearer)));
  found.add("whole-flock", "Only the boids within the radius are neighbours.", [&instance] {
    return std::vector{among(instance, names_where(instance, [](const Boid&) { return true; }))};
  });
  found.add("one-radius", "Separation has a radius of its own.",
            solve(changed(instance, &Instance::separation_radius, std::nullopt)));
}

void add_force_mistakes(const Instance& instance, const Surroundings& around,
                        Mistakes<Answers>& found) {
  const auto pushed_by = [&](Push push) {
    return steer(instance, forces_from(instance, around, push));
  };
  found.add("push-reversed", "A push points away from the other, along $p − q$.",
            pushed_by([](const Vector& away) { return -inverse_push(away); }));
  found.add("distance-not-squared", "Each $p − q$ is divided by the square of its length.",
            std::vector{pushed_by(unit), pushed_by([](const Vector& away) { return away; })});

  const auto with_means = [&](const auto& change) {
    PerRule<Vector> forces = forces_from(instance, around);
    auto& [separation, alignment, avoidance, cohesion] = forces;
    if (!around.velocities.empty()) alignment = change(around.velocities, instance.self.velocity);
    if (!around.company.empty()) cohesion = change(around.company, instance.self.position);
    return steer(instance, forces);
  };
  found.add("own-not-subtracted",
            "This is only the mean. The force is the mean minus the boid's own value.",
            with_means([](const auto& theirs, const Vector&) { return mean_of(theirs); }));
  found.add("sum-for-mean", "Alignment and cohesion use a mean, so divide by the number of boids.",
            with_means([](const auto& theirs, const Vector& own) {
              return theirs.size() * (mean_of(theirs) - own);
            }));
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Names names = names_where(instance, [](const Boid&) { return true; });
  names.push_back(instance.self.name);
  rubric.allow_names("boid", std::move(names));
  rubric[&Answers::neighbors].judge = judge::set("neighbour");
  rubric[&Answers::neighbors].notation.words = "boid boids";
  if (instance.obstacles.empty()) rubric[&Answers::avoidance].points = 0;
  for (Part& part : rubric.parts) {
    if (instance.dimensions() == 3 && part.example.starts_with('(')) {
      part.example = "(17, -5/2, 40)";
    }
  }

  const auto from_neighbors = [&](auto rule) {
    follow(
        rubric, rule, from(&Answers::neighbors),
        [&instance, rule](const Names& own) { return *(among(instance, own).*rule); },
        [](const Names& own) { return !own.empty(); });
  };
  from_neighbors(&Answers::separation);
  from_neighbors(&Answers::alignment);
  from_neighbors(&Answers::cohesion);

  // Zeros would leave nothing to work out.
  const auto are_attempts = [size = instance.dimensions()](const auto&... own) {
    return ((own.size() == size) && ...) && (!own.is_zero() || ...);
  };
  const auto stepped_from = [&instance](const Vector& old) {
    return [&instance, &old](const Vector& rate) { return old + instance.dt * rate; };
  };
  follow(
      rubric, &Answers::force,
      from(&Answers::separation, &Answers::alignment, &Answers::avoidance, &Answers::cohesion),
      [&instance](const auto&... own) { return weighted_sum(instance, {own...}); }, are_attempts);
  follow(rubric, &Answers::velocity, from(&Answers::force), stepped_from(instance.self.velocity),
         are_attempts);
  follow(rubric, &Answers::position, from(&Answers::velocity), stepped_from(instance.self.position),
         are_attempts);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Surroundings around = surroundings_of(instance);
  add_counting_mistakes(instance, around, found);
  add_force_mistakes(instance, around, found);
  const Answers right = solve(instance);
  found.add("not-normalized", "Each force is made a unit vector before it is weighted.",
            solve(changed(instance, &Instance::normalize, false)));
  found.add("weights-omitted", "Each force is multiplied by its weight before they are added.",
            solve(changed(instance, &Instance::weights, PerRule<Number>{1, 1, 1, 1})));
  found.add("already-weighted", "Give each force before it is multiplied by its weight.",
            Answers{.separation = instance.weights[0] * *right.separation,
                    .alignment = instance.weights[1] * *right.alignment,
                    .avoidance = instance.weights[2] * *right.avoidance,
                    .cohesion = instance.weights[3] * *right.cohesion});
  found.add("step-omitted", "The force and the new velocity are each multiplied by $Δt$.",
            solve(changed(instance, &Instance::dt, 1)));
  found.add("old-velocity", "The boid moves with its new velocity, not with its old one.",
            Answers{.position = instance.self.position + instance.dt * instance.self.velocity});
}

}  // namespace showwork::flock
