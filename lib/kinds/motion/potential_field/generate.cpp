#include "kinds/motion/potential_field/kind.hpp"

namespace showwork::potential_field {
namespace {

struct Options {
  std::size_t steps = 1;
};

Value keys_of(const Obstacle& obstacle) {
  if (!obstacle.is_disk()) return rectangle_keys(obstacle.shape);
  return Record{{"center", obstacle.shape.outer[0]}, {"radius", obstacle.radius}};
}

/// A wall and a disk in range, with plain distances and directions, and a disk out of range.
Instance random_field(Random& random) {
  const Point start{random.between(4, 9), random.between(4, 9)};
  const Point signs{random.nonzero(1), random.nonzero(1)};
  const auto at = [&](int x, int y) { return start + Point{x * signs.x, y * signs.y}; };
  const int wall = random.between(2, 3);
  const int back = random.between(3, 4);
  const int to_goal = random.between(6, 9);
  const int to_far_disk = random.between(7, 9);
  return {.start = start,
          .goal = at(to_goal, random.between(2, 5)),
          .obstacles = {{"P1", {rectangle(at(wall, -random.between(2, 3)), at(wall + 2, 1))}},
                        {"P2", {{at(-back, (7 - back) * random.nonzero(1))}}, 3},
                        {"P3", {{at(to_far_disk, -random.between(2, 4))}}, 1}},
          .attraction = random.pick(std::array<Rational, 3>{Rational(1, 2), 1, 2}),
          .repulsion = (wall == 2 ? 16 : 108) * random.between(1, wall == 2 ? 5 : 2),
          .range = 4,
          .step = Rational(1, random.pick(std::array{5, 10}))};
}

/// Whether each step goes downhill, and the figure can tell the first pull from the first push.
bool is_fit(const Instance& instance, std::size_t steps) try {
  const std::vector<Sample> samples = descend(instance, to_real(instance.start), steps);
  const auto& [at, potential, pull, push, pushes] = samples.front();
  return std::ranges::is_sorted(samples, std::greater(), &Sample::potential) &&
         5 * abs(cross(pull, push)) >= std::max(squared_length(pull), squared_length(push));
} catch (const Error&) {
  return false;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Instance instance = random_field(random);
  if (!is_fit(instance, options.steps)) return std::nullopt;
  const auto& [start, goal, obstacles, attraction, repulsion, range, step, steps] = instance;
  Record problem{{"start", start}, {"goal", goal}, {"obstacles", list_of(obstacles, keys_of)}};
  append(problem, {{"attraction", attraction}, {"repulsion", repulsion}, {"range", range}});
  if (options.steps > 0) problem.push_back({"step", *step});
  if (options.steps > 1) problem.push_back({"steps", options.steps});
  return Draft{problem, {"chain-rule-omitted", "not-normalized", "range-ignored", "from-center"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("steps", &Options::steps, {0, 3},
           "The number of steps. After the first, a calculator helps.");
  return generator_of(k, draft, 1'000);
}

}  // namespace showwork::potential_field
