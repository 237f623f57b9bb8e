#include "kinds/procedural/perlin/kind.hpp"

namespace showwork::perlin {
namespace {

struct Options {
  std::size_t dimensions = 2;
  std::size_t octaves = 1;
  bool negative = false;
};

Vector random_gradient(std::size_t dimensions, Random& random) {
  if (dimensions == 1) return {random.nonzero(6)};
  const int x = random.between(-2, 2);
  return {x, x == 0 ? random.nonzero(2) : random.between(-2, 2)};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  // One coordinate is a half, to keep the fractions short. Doubling moves quarters onto the lattice
  // by the third octave, so three or more octaves use thirds.
  const Rational near(1, options.octaves > 2 ? 3 : 4);
  Vector point = Vector().resized(options.dimensions, Rational(1, 2));
  const std::size_t uneven = random.below(options.dimensions);
  point[uneven] = random.one_in(2) ? near : 1 - near;
  for (std::size_t axis = 0; axis < options.dimensions; ++axis) {
    point[axis] += options.negative ? random.between(-3, -1) : random.between(0, 3);
  }
  Instance instance{{}, point, options.octaves, Rational(1, 2)};
  Lattice& lattice = instance.lattice;
  const bool repeats = options.octaves > 1;
  if (repeats) lattice.period = Site(options.dimensions, 2);
  const Site cell = repeats ? Site(options.dimensions, 0) : floor_of(instance.point);
  Record gradients;
  for (const Site& site : corners_of(cell)) {
    const Vector gradient = random_gradient(options.dimensions, random);
    lattice.gradients.emplace(site, gradient);
    gradients.push_back({key_of(site), place_value(gradient)});
  }

  // No value is 0 or repeated, so that a guess earns nothing.
  const Octaves octaves = octaves_of(instance);
  const auto dots = mapped(octaves.first().corners, &Corner::dot);
  if (sorted_distinct(dots).size() < dots.size() || has(dots, 0) || has(octaves.noises(), 0)) {
    return std::nullopt;
  }
  // In the figure, no gradient may cover an offset.
  const auto covers = [](const Corner& at) { return are_parallel(at.offset, *at.gradient); };
  if (options.dimensions == 2 && any_of(octaves.first().corners, covers)) return std::nullopt;

  Draft result{{{"gradients", gradients}, {"point", place_value(instance.point)}},
               {"offsets-reversed", "one-offset", "gradients-normalized", "no-fade", "cubic-fade",
                "weights-reversed"}};
  if (!repeats) return result;
  append(result.problem, {{"period", 2}, {"octaves", options.octaves}});
  append(result.exposes, {"same-frequency", "persistence-ignored", "first-octave-scaled"});
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("dimensions", &Options::dimensions, {1, 2},
           "1 for noise on a line, or 2 for the plane.");
  k.option("octaves", &Options::octaves, {1, 4},
           "The number of octaves. With more than one, the lattice repeats.");
  k.option("negative", &Options::negative, "Whether the point's coordinates are negative.");
  return generator_of(k, draft);
}

}  // namespace showwork::perlin
