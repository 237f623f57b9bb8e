
#include "kinds/motion/potential_field/kind.hpp"

namespace showwork::potential_field {
namespace {

struct Options {
  std::size_t steps = 0;
};

Value keys_of(const Obstacle& obstacle) {
  if (!obstacle.is_disk()) return rectangle_keys(obstacle.shape);
  return Record{{"center", obstacle.shape.outer[0]}, {"radius", obstacle.radius}};
}

/// A wall and a disk in range, with plain distances and directions, and a disk out of range.
Instance random_field(Random& random) {
  const Point start{random.between(4, 9), random.between(4, 9)};
  const Point ahead{random.nonzero(1), 0};
  const Point aside{0, random.nonzero(1)};
  const auto at = [&](int forward, int sideways) {
    return start + Rational(forward) * ahead + Rational(sideways) * aside;
  };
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

std::optional<Draft> draft(Random& random, const Options& options) {
  const Instance instance = random_field(random);
  try {
    const std::vector<Sample> samples = descend(instance, to_real(instance.start), options.steps);
    const auto climbs = [](const Sample& a, const Sample& b) { return b.potential > a.potential; };
    if (std::ranges::adjacent_find(samples, climbs) != samples.end()) return std::nullopt;
    // Arrows that are short or nearly parallel could not be told apart in the figure.
    const RealPoint& pull = samples[0].attractive;
    const RealPoint& push = samples[0].repulsive;
    if (5 * abs(cross(pull, push)) < std::max(squared_length(pull), squared_length(push))) {
      return std::nullopt;
    }
  } catch (const Error&) {
    return std::nullopt;
  }
  Draft result{{{"start", instance.start},
                {"goal", instance.goal},
                {"obstacles", list_of(instance.obstacles, keys_of)},
                {"attraction", instance.attraction},
                {"repulsion", instance.repulsion},
                {"range", instance.range}},
               {"chain-rule-omitted", "not-normalized", "range-ignored", "from-center"}};
  if (options.steps > 0) result.problem.push_back({"step", *instance.step});
  if (options.steps > 1) result.problem.push_back({"steps", options.steps});
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("steps", &Options::steps, "The number of steps. After the first, a calculator helps.")
      .between(0, 3)
      .or_default("1");
  return generator_of(options, draft, 1'000);
}

}  // namespace showwork::potential_field
