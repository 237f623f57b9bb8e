
#include "kinds/procedural/perlin/kind.hpp"

namespace showwork::perlin {
namespace {

struct Options {
  std::size_t dimensions = 0;
  std::size_t octaves = 0;
  bool negative = false;
};

/// One coordinate is a half, to keep the fractions short. Doubling moves quarters onto the lattice
/// by the third octave, so three or more octaves use thirds.
Vector random_point(const Options& options, Random& random) {
  const Rational near(1, options.octaves > 2 ? 3 : 4);
  Vector point = Vector().resized(options.dimensions, Rational(1, 2));
  const std::size_t uneven = random.below(options.dimensions);
  point[uneven] = random.one_in(2) ? near : 1 - near;
  for (std::size_t axis = 0; axis < options.dimensions; ++axis) {
    point[axis] += options.negative ? random.between(-3, -1) : random.between(0, 3);
  }
  return point;
}

Vector random_gradient(std::size_t dimensions, Random& random) {
  if (dimensions == 1) return {random.nonzero(6)};
  const int x = random.between(-2, 2);
  return {x, x == 0 ? random.nonzero(2) : random.between(-2, 2)};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  Instance instance{.point = random_point(options, random),
                    .octaves = options.octaves,
                    .persistence = Rational(1, 2)};
  Lattice& lattice = instance.lattice;
  const bool repeats = options.octaves > 1;
  if (repeats) lattice.period = Site(options.dimensions, 2);
  const Site cell = repeats ? Site(options.dimensions, 0) : floor_of(instance.point);
  Record gradients;
  for (std::size_t k = 0; k < corner_count(options.dimensions); ++k) {
    const Vector gradient = random_gradient(options.dimensions, random);
    lattice.gradients.emplace(corner_of(cell, k), gradient);
    gradients.push_back({key_of(corner_of(cell, k)), place_value(gradient)});
  }

  // No value is 0 or repeated, so that a guess earns nothing.
  const Octaves octaves = octaves_of(instance);
  const Vector dots = octaves.first().dots();
  std::set<Number> different(dots.begin(), dots.end());
  different.insert(0);
  if (different.size() <= dots.size() || std::ranges::count(octaves.noises(), 0) > 0) {
    return std::nullopt;
  }
  // In the figure, no gradient may cover an offset.
  for (const Corner& corner : octaves.first().corners) {
    if (options.dimensions == 2 && are_parallel(corner.offset, corner.gradient.value())) {
      return std::nullopt;
    }
  }

  Draft result{{{"gradients", gradients}, {"point", place_value(instance.point)}},
               {"offsets-reversed", "one-offset", "gradients-normalized", "no-fade", "cubic-fade",
                "weights-reversed"}};
  if (repeats) {
    result.problem.insert(result.problem.end(), {{"period", 2}, {"octaves", options.octaves}});
    result.exposes.insert(result.exposes.end(),
                          {"same-frequency", "persistence-ignored", "first-octave-scaled"});
  }
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("dimensions", &Options::dimensions, "1 for noise on a line, or 2 for the plane.")
      .between(1, 2)
      .or_default("2");
  options
      .key("octaves", &Options::octaves,
           "The number of octaves. With more than one, the lattice repeats.")
      .between(1, 4)
      .or_default("1");
  options.key("negative", &Options::negative, "Whether the point's coordinates are negative.")
      .or_default("false");
  return generator_of(options, draft);
}

}  // namespace showwork::perlin
