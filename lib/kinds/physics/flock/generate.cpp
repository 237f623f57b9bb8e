#include "kinds/physics/flock/kind.hpp"
#include "kinds/shared/plane/scene.hpp"

namespace showwork::flock {
namespace {

struct Options {
  std::size_t neighbors = 3;
  std::size_t space = 2;
  bool normalize = false;
};

constexpr int radius = 5;
constexpr int crowding = 3;

/// It pushes, and is easy to divide by.
bool is_close(const Number& square) { return has(std::array{2, 4, 5, 8}, square); }
bool is_in_sight(const Number& square) {
  return square > crowding * crowding && square <= radius * radius;
}
bool is_just_beyond(const Number& square) { return square > radius * radius && square <= 45; }
bool has_whole_mean(const Vectors& all) { return all_of(mean_of(all), &Number::is_integer); }

std::optional<Draft> draft(Random& random, const Options& options) {
  Vectors offsets;
  bool are_apart = true;
  // Whole coordinates, with a squared length that `suits`.
  const auto add_offset = [&](bool (*suits)(const Number&)) {
    Vector offset;
    while (!suits(squared_length(offset))) offset = random_vector(random, options.space, -6, 6);
    are_apart = are_apart && !is_crowded(offset, offsets, 4);
    return offsets.emplace_back(offset);
  };
  const auto any_velocity = [&] { return random_vector(random, options.space, -2, 2); };
  for (std::size_t i = 0; i < options.neighbors; ++i) {
    add_offset(i == 0 || (i == 2 && random.one_in(2)) ? is_close : is_in_sight);
  }
  if (!has_whole_mean(offsets) || mean_of(offsets).is_zero()) return std::nullopt;
  Vectors velocities(offsets.size());
  do {
    std::ranges::generate(velocities, any_velocity);
  } while (!has_whole_mean(velocities));
  // Then a boid that is too far away, an obstacle that counts, and one that does not.
  add_offset(is_just_beyond);
  const Vectors obstacles{add_offset(is_close), add_offset(is_just_beyond)};
  velocities.push_back(any_velocity());
  const Vector p = random_vector(random, options.space, 1, 7);
  const Vector v = any_velocity();
  if (!are_apart || v.is_zero()) return std::nullopt;

  const Value self = Record{{"position", p}, {"velocity", v}};
  Record boids{{"", self}};
  for (std::size_t i = 0; i < velocities.size(); ++i) {
    boids.push_back({"", Record{{"position", p + offsets[i]}, {"velocity", velocities[i]}}});
  }
  random.shuffle(boids);
  for (char letter = 'a'; Member & boid : boids) boid.key = letter++;
  const auto push = [&] { return (options.normalize ? 1 : 2) * random.between(2, 5); };
  const Record weights{{"separation", push()},
                       {"alignment", random.between(1, 2)},
                       {"avoidance", push()},
                       {"cohesion", random.between(1, 2)}};
  Record problem{{"boids", boids}, {"boid", std::ranges::find(boids, self, &Member::value)->key}};
  append(problem, {{"radius", radius}, {"separation_radius", crowding}});
  append(problem, {{"obstacles", List{p + obstacles[0], p + obstacles[1]}}, {"weights", weights}});
  problem.push_back({"dt", Rational(1, random.between(1, 2))});
  if (options.normalize) problem.push_back({"normalize", true});
  return Draft{problem, {"whole-flock", "push-reversed", "own-not-subtracted", "old-velocity"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("neighbors", &Options::neighbors, {2, 5}, "The number of neighbours.");
  k.option("space", &Options::space, {2, 3}, "2 for the plane, or 3 for space.");
  k.option("normalize", &Options::normalize, "Whether the forces are made unit vectors.");
  return generator_of(k, draft);
}

}  // namespace showwork::flock
