#include "kinds/motion/roadmap/kind.hpp"

namespace showwork::roadmap {
namespace {

constexpr int width = 16;
constexpr int height = 10;

struct Options {
  std::size_t samples = 9;
  std::optional<std::size_t> neighbors;
};

Polygon random_block(Random& random, int left) {
  const Point at{left + random.between(0, 1), random.between(0, 5)};
  return {rectangle(at, at + Point{random.between(2, 3), random.between(4, 5)})};
}

/// One is inside a block, and no two are close together.
Points random_samples(Random& random, const Instance& instance, std::size_t count) {
  const Ring block = random.pick(instance.obstacles.shapes).outer;
  Points all{instance.ends->start, instance.ends->goal, block[0] + Point{1, 1}};
  for (int tries = 0; tries < 200 && all.size() < count + 2; ++tries) {
    const Point sample{random.between(1, width - 1), random.between(0, height)};
    if (!is_crowded(sample, all, 8) && !instance.obstacles.hold(sample)) all.push_back(sample);
  }
  all.erase(all.begin(), all.begin() + 2);
  random.shuffle(all);
  return all;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::vector<Polygon> blocks{random_block(random, 3), random_block(random, 10)};
  Instance instance{.obstacles = {blocks, {}, Sight(blocks)}, .neighbors = options.neighbors};
  auto& [obstacles, samples, radius, neighbors, ends] = instance;
  if (!neighbors) radius = random.between(5, 6);
  ends = {{0, random.between(0, height)}, {width, random.between(0, height)}};
  samples = random_samples(random, instance, options.samples);
  const Links links = build(instance).links;
  if (samples.size() < options.samples || !path_along(instance, links)) return std::nullopt;
  // A link that passed through a third point would be hard to see.
  for (const Link& link : links) {
    const auto [a, b] = instance.line(link);
    const auto is_on = [&](const Point& at) { return at != a && at != b && contains({a, b}, at); };
    if (any_of(samples, is_on)) return std::nullopt;
  }
  return Draft{{{"obstacles", list_of(blocks, rectangle_keys)},
                {"samples", list_of(samples)},
                radius ? Member{"radius", *radius} : Member{"neighbors", *neighbors},
                {"start", ends->start},
                {"goal", ends->goal}},
               {"sight-untested", radius ? "limit-excluded" : "mutual-only"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("samples", &Options::samples, {7, 12}, "The number of samples.");
  k.option("neighbors", &Options::neighbors, {2, 4},
           "Links each point to so many of the nearest, and not to all within a radius.");
  return generator_of(k, draft, 5'000);
}

}  // namespace showwork::roadmap
