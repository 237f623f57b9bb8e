#include "kinds/motion/rrt/kind.hpp"

namespace showwork::rrt {
namespace {

constexpr int width = 20;
constexpr int height = 14;

struct Options {
  std::size_t samples = 6;
  Nearest nearest = Nearest::vertex;
};

/// Adds a sample whose step has whole coordinates, and is blocked or cut short as asked.
bool add_sample(Random& random, Points& samples, Tree& tree, bool blocked, bool cut) {
  const auto is_whole = [](const RealPoint& at) { return at.x.is_integer() && at.y.is_integer(); };
  for (int tries = 0; tries < 200; ++tries) {
    const Point sample{random.between(0, width), random.between(0, height)};
    if (is_crowded(sample, samples, 8)) continue;
    const Growth step = tree.toward(sample);
    if (step.distance < 3 || !is_whole(step.from) || !is_whole(step.to)) continue;
    if (step.is_added == blocked || (!blocked && (step.stride < step.distance) != cut)) continue;
    // Lines that overlap are hard to read, and steps along an axis are too easy to be the rule.
    const Point from{step.from.x.rational(), step.from.y.rational()};
    const auto in_line = [&](auto& at) { return at != from && orientation(from, sample, at) == 0; };
    const bool is_level = from.x == sample.x || from.y == sample.y;
    if (any_of(samples, in_line) || (is_level && !random.one_in(5))) continue;
    samples.push_back(sample);
    tree.extend(step);
    return true;
  }
  return false;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Point corner{random.between(7, 10), random.between(3, 7)};
  const Point size{random.between(3, 4), random.between(4, 5)};
  const Point start{random.between(0, 4), random.between(1, height - 1)};
  const std::vector<Polygon> blocks{{rectangle(corner, corner + size)}};
  const Instance instance{{blocks, {}, Sight(blocks)}, start, {}, 5, options.nearest};
  Tree tree{instance};
  Points samples;
  const std::size_t blocked = 1 + random.below(options.samples - 2);
  for (std::size_t i = 0; i < options.samples; ++i) {
    if (!add_sample(random, samples, tree, i == blocked, random.one_in(2))) return std::nullopt;
  }
  Draft result{{{"start", start}, {"obstacles", list_of(blocks, rectangle_keys)}},
               {"step-ignored", "past-the-sample", "from-newest"}};
  append(result.problem, {{"samples", list_of(samples)}, {"step", *instance.step}});
  if (options.nearest == Nearest::vertex) return result;
  result.problem.push_back({"nearest", "edge"});
  result.exposes.emplace_back("vertices-only");
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("samples", &Options::samples, {4, 9}, "The number of samples.");
  k.option("nearest", &Options::nearest, nearest_words, "As in the problem.");
  return generator_of(k, draft, 500);
}

}  // namespace showwork::rrt
