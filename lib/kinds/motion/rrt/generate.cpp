
#include "kinds/motion/rrt/kind.hpp"

namespace showwork::rrt {
namespace {

constexpr int width = 20;
constexpr int height = 14;

struct Options {
  std::size_t samples = 0;
  Nearest nearest = Nearest::vertex;
};

bool is_whole(const RealPoint& point) { return point.x.is_integer() && point.y.is_integer(); }

/// Adds a sample whose step has whole coordinates, and is blocked or cut short as asked.
bool add_sample(Random& random, Instance& instance, Tree& tree, bool blocked, bool cut) {
  for (int tries = 0; tries < 200; ++tries) {
    const Point sample{random.between(0, width), random.between(0, height)};
    const auto is_near = [&](const Point& old) { return squared_length(old - sample) < 8; };
    if (any_of(instance.samples, is_near)) continue;
    const Growth growth = tree.toward(sample);
    if (growth.distance < 3 || !is_whole(growth.from) || !is_whole(growth.to)) continue;
    if (growth.is_added == blocked || (!blocked && (growth.stride < growth.distance) != cut)) {
      continue;
    }
    // Lines that overlap are hard to read, and steps along an axis are too easy to be the rule.
    const Segment line{{growth.from.x.rational(), growth.from.y.rational()}, sample};
    const auto is_in_line = [&](const Point& old) {
      return old != line.from && orientation(line.from, line.to, old) == 0;
    };
    const bool is_level = line.from.x == sample.x || line.from.y == sample.y;
    if (any_of(instance.samples, is_in_line) || (is_level && !random.one_in(5))) {
      continue;
    }
    instance.samples.push_back(sample);
    if (growth.is_added) tree.extend(growth, growth.to);
    return true;
  }
  return false;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Point corner{random.between(7, 10), random.between(3, 7)};
  const std::vector<Polygon> blocks{
      {rectangle(corner, corner + Point{random.between(3, 4), random.between(4, 5)})}};
  Instance instance{.obstacles = {blocks, {}, Sight(blocks)},
                    .start = {random.between(0, 4), random.between(1, height - 1)},
                    .step = 5,
                    .nearest = options.nearest};
  Tree tree(instance);
  const std::size_t blocked = 1 + random.below(options.samples - 2);
  for (std::size_t i = 0; i < options.samples; ++i) {
    if (!add_sample(random, instance, tree, i == blocked, random.one_in(2))) return std::nullopt;
  }
  Draft result{{{"start", instance.start},
                {"obstacles", list_of(blocks, rectangle_keys)},
                {"samples", list_of(instance.samples)},
                {"step", *instance.step}},
               {"step-ignored", "past-the-sample", "from-newest"}};
  if (options.nearest == Nearest::edge) {
    result.problem.push_back({"nearest", "edge"});
    result.exposes.emplace_back("vertices-only");
  }
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("samples", &Options::samples, "The number of samples.").between(4, 9).or_default("6");
  options.key("nearest", &Options::nearest, nearest_words, "As in the problem.")
      .or_default(R"("vertex")");
  return generator_of(options, draft, 500);
}

}  // namespace showwork::rrt
