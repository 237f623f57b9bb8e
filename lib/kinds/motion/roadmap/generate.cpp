
#include "kinds/motion/roadmap/kind.hpp"

namespace showwork::roadmap {
namespace {

constexpr int width = 16;
constexpr int height = 10;

struct Options {
  std::size_t samples = 0;
  std::optional<std::size_t> neighbors;
};

Polygon random_block(Random& random, int left) {
  const int x = left + random.between(0, 1);
  const int y = random.between(0, 5);
  return {rectangle({x, y}, {x + random.between(2, 3), y + random.between(4, 5)})};
}

/// One is inside a block, and no two are close together.
Points random_samples(Random& random, const Instance& instance, std::size_t count) {
  const Ring block = random.pick(instance.obstacles.shapes).outer;
  Points all{instance.ends->start, instance.ends->goal, block[0] + Point{1, 1}};
  for (int tries = 0; tries < 200 && all.size() < count + 2; ++tries) {
    const Point sample{random.between(1, width - 1), random.between(0, height)};
    const auto is_near = [&](const Point& old) { return squared_length(old - sample) < 8; };
    if (none_of(all, is_near) && !instance.obstacles.hold(sample)) {
      all.push_back(sample);
    }
  }
  all.erase(all.begin(), all.begin() + 2);
  random.shuffle(all);
  return all;
}

/// Whether a link would pass through a third point, and so be hard to see.
bool has_overlap(const Instance& instance, const Links& links) {
  return any_of(links, [&](const Link& link) {
    const Segment line{instance.point(link[0]), instance.point(link[1])};
    return any_of(instance.samples, [&](const Point& sample) {
      return sample != line.from && sample != line.to && contains(line, sample);
    });
  });
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::vector<Polygon> blocks{random_block(random, 3), random_block(random, 10)};
  Instance instance{.obstacles = {blocks, {}, Sight(blocks)}, .neighbors = options.neighbors};
  if (!options.neighbors) instance.radius = random.between(5, 6);
  instance.ends = {{0, random.between(0, height)}, {width, random.between(0, height)}};
  instance.samples = random_samples(random, instance, options.samples);
  const Roadmap roadmap = build(instance, kept_samples(instance));
  if (instance.samples.size() < options.samples || !path_along(instance, roadmap.links) ||
      has_overlap(instance, roadmap.links)) {
    return std::nullopt;
  }
  return Draft{{{"obstacles", list_of(blocks, rectangle_keys)},
                {"samples", list_of(instance.samples)},
                instance.radius ? Member{"radius", *instance.radius}
                                : Member{"neighbors", *instance.neighbors},
                {"start", instance.ends->start},
                {"goal", instance.ends->goal}},
               {"sight-untested", instance.radius ? "limit-excluded" : "mutual-only"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("samples", &Options::samples, "The number of samples.")
      .between(7, 12)
      .or_default("9");
  options
      .key("neighbors", &Options::neighbors,
           "Links each point to so many of the nearest, and not to all within a radius.")
      .between(2, 4);
  return generator_of(options, draft, 5'000);
}

}  // namespace showwork::roadmap
