#include "kinds/physics/flock/kind.hpp"
#include "kinds/shared/answers/list_rules.hpp"

namespace showwork::flock {
namespace {

/// What follows if these are taken for the neighbours.
Answers among(const Instance& instance, const Names& names) {
  const std::set<std::string> chosen(names.begin(), names.end());
  return changed(steer(instance, surroundings_of(instance, &chosen)), &Answers::neighbors, names);
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Names names = mapped(instance.others, &Boid::name);
  rubric[&Answers::neighbors].notation = {.words = "boid boids", .read = some_of(list_of(names))};
  names.push_back(instance.self.name);
  rubric.allow_names("boid", std::move(names));
  rubric[&Answers::neighbors].judge = judge::set("neighbour");
  if (instance.obstacles.empty()) rubric[&Answers::avoidance].points = 0;
  if (instance.dimensions() == 3) {
    for (Part& vector : std::span(rubric.parts).subspan(1)) vector.example = "(17, -5/2, 40)";
  }
  const auto from_neighbors = [&](auto rule) {
    const auto force = [&, rule](const Names& own) { return *(among(instance, own).*rule); };
    follow(rubric, rule, from(&Answers::neighbors), force, std::not_fn(std::ranges::empty));
  };
  from_neighbors(&Answers::separation);
  from_neighbors(&Answers::alignment);
  from_neighbors(&Answers::cohesion);

  // Zeros would leave nothing to work out.
  const auto are_attempts = [size = instance.dimensions()](const auto&... own) {
    return ((own.size() == size) && ...) && (!own.is_zero() || ...);
  };
  const auto all =
      from(&Answers::separation, &Answers::alignment, &Answers::avoidance, &Answers::cohesion);
  const auto sum = [&](const auto&... own) { return weighted_sum(instance, {own...}); };
  const Boid& self = instance.self;
  const auto velocity = [&](const Vector& own) { return self.velocity + instance.dt * own; };
  const auto position = [&](const Vector& own) { return self.position + instance.dt * own; };
  follow(rubric, &Answers::force, all, sum, are_attempts);
  follow(rubric, &Answers::velocity, from(&Answers::force), velocity, are_attempts);
  follow(rubric, &Answers::position, from(&Answers::velocity), position, are_attempts);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto& [self, others, radius, near, obstacles, weights, center, normalize, dt] = instance;
  const Surroundings around = surroundings_of(instance);
  Surroundings with_self = around;
  with_self.velocities.push_back(self.velocity);
  with_self.company.push_back(self.position);
  found.add("self-counted", "A boid is not its own neighbour, so it is left out of each mean.",
            steer(instance, with_self));
  const Number limit = radius * radius;
  const auto is_nearer = [&](auto& one) { return instance.squared_gap(one.position) < limit; };
  found.add("limit-excluded", "A boid that is exactly at the radius is a neighbour.",
            among(instance, filtered(others, is_nearer, &Boid::name)));
  found.add("whole-flock", "Only the boids within the radius are neighbours.",
            [&] { return among(instance, mapped(instance.others, &Boid::name)); });
  found.add("one-radius", "Separation has a radius of its own.",
            solve(changed(instance, &Instance::separation_radius, std::nullopt)));
  const auto by = [&](Terms terms) { return steer(instance, around, terms); };
  found.add("push-reversed", "A push points away from the other, along $p − q$.",
            by({[](const Vector& away) { return -Terms().push(away); }}));
  found.add("distance-not-squared", "Each $p − q$ is divided by the square of its length.",
            std::vector{by({unit}), by({[](const Vector& away) { return away; }})});
  found.add("own-not-subtracted",
            "This is only the mean. The force is the mean minus the boid's own value.",
            by({.pull = [](const Vectors& all, const Vector&) { return mean_of(all); }}));
  found.add("sum-for-mean", "Alignment and cohesion use a mean, so divide by the number of boids.",
            by({.pull = [](auto& all, auto& own) { return all.size() * (mean_of(all) - own); }}));
  found.add("not-normalized", "Each force is made a unit vector before it is weighted.",
            solve(changed(instance, &Instance::normalize, false)));
  found.add("weights-omitted", "Each force is multiplied by its weight before they are added.",
            solve(changed(instance, &Instance::weights, std::vector<Number>{1, 1, 1, 1})));
  const auto all = mapped(by({}).forces(), [&](auto& force, auto i) { return weights[i] * force; });
  found.add("already-weighted", "Give each force before it is multiplied by its weight.",
            {{}, all[0], all[1], all[2], all[3]});
  found.add("step-omitted", "The force and the new velocity are each multiplied by $Δt$.",
            solve(changed(instance, &Instance::dt, 1)));
  found.add("old-velocity", "The boid moves with its new velocity, not with its old one.",
            {.position = self.position + dt * self.velocity});
}

}  // namespace showwork::flock
