
#include "kinds/physics/flock/kind.hpp"

namespace showwork::flock {
namespace {

struct Options {
  std::size_t neighbors = 0;
  std::size_t space = 0;
  bool normalize = false;
};

constexpr int radius = 5;
constexpr int separation_radius = 3;

/// Whole coordinates, with a squared length that `suits`.
Vector random_offset(Random& random, std::size_t size, bool (*suits)(const Number&)) {
  Vector offset = random_vector(random, size, -radius - 1, radius + 1);
  while (!suits(squared_length(offset))) {
    offset = random_vector(random, size, -radius - 1, radius + 1);
  }
  return offset;
}

/// It pushes, and is easy to divide by.
bool is_close(const Number& square) {
  return square == 2 || square == 4 || square == 5 || square == 8;
}
bool is_in_sight(const Number& square) {
  return square > separation_radius * separation_radius && square <= radius * radius;
}
bool is_just_beyond(const Number& square) { return square > radius * radius && square <= 45; }

bool has_whole_mean(const std::vector<Vector>& vectors) {
  return all_of(mean_of(vectors), &Number::is_integer);
}

/// Whether their marks in a figure stay clear of each other.
bool are_apart(const std::vector<Vector>& places) {
  return all_of(places, [&](const Vector& one) {
    const auto is_near = [&](const Vector& other) { return squared_length(one - other) < 4; };
    return count_if(places, is_near) == 1;
  });
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::size_t size = options.space;
  std::vector<Vector> offsets;
  while (offsets.size() < options.neighbors) {
    const bool is_near = offsets.empty() || (offsets.size() == 2 && random.one_in(2));
    offsets.push_back(random_offset(random, size, is_near ? is_close : is_in_sight));
  }
  if (!has_whole_mean(offsets) || mean_of(offsets).is_zero()) return std::nullopt;
  std::vector<Vector> velocities(offsets.size());
  do {
    for (Vector& velocity : velocities) velocity = random_vector(random, size, -2, 2);
  } while (!has_whole_mean(velocities));
  // Then a boid that is too far away, an obstacle that counts, and one that does not.
  for (const auto suits : {is_just_beyond, is_close, is_just_beyond}) {
    offsets.push_back(random_offset(random, size, suits));
  }
  velocities.push_back(random_vector(random, size, -2, 2));
  const Vector p = random_vector(random, size, 1, 7);
  const Vector v = random_vector(random, size, -2, 2);
  if (!are_apart(offsets) || v.is_zero()) return std::nullopt;

  Record boids{{"", Record{{"position", p}, {"velocity", v}}}};
  for (std::size_t i = 0; i < velocities.size(); ++i) {
    boids.push_back({"", Record{{"position", p + offsets[i]}, {"velocity", velocities[i]}}});
  }
  const Value self = boids.front().value;
  random.shuffle(boids);
  for (char letter = 'a'; Member & boid : boids) boid.key = letter++;
  const int push = options.normalize ? 1 : 2;
  Record problem{{"boids", boids},
                 {"boid", std::ranges::find(boids, self, &Member::value)->key},
                 {"radius", radius},
                 {"separation_radius", separation_radius},
                 {"obstacles", List{p + offsets[offsets.size() - 2], p + offsets.back()}},
                 {"weights", Record{{"separation", push * random.between(2, 5)},
                                    {"alignment", random.between(1, 2)},
                                    {"avoidance", push * random.between(2, 5)},
                                    {"cohesion", random.between(1, 2)}}},
                 {"dt", Rational(1, random.between(1, 2))}};
  if (options.normalize) problem.push_back({"normalize", true});
  return Draft{problem, {"whole-flock", "push-reversed", "own-not-subtracted", "old-velocity"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("neighbors", &Options::neighbors, "The number of neighbours.")
      .between(2, 5)
      .or_default("3");
  options.key("space", &Options::space, "2 for the plane, or 3 for space.")
      .between(2, 3)
      .or_default("2");
  options.key("normalize", &Options::normalize, "Whether the forces are made unit vectors.")
      .or_default("false");
  return generator_of(options, draft);
}

}  // namespace showwork::flock
