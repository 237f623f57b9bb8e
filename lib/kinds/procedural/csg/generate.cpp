#include "kinds/procedural/csg/kind.hpp"

namespace showwork::csg {
namespace {

struct Options {
  std::size_t solids = 3;
};

/// The ray runs along `axis` through `middle`, and meets this at whole values.
Solid random_solid(Random& random, std::size_t sort, std::size_t axis, const Vector& middle) {
  const std::size_t aside = (axis + 1 + random.below(2)) % 3;
  const int radius = random.between(2, 5);
  const int sign = radius == 5 ? random.nonzero(1) : 0;
  const int miss = radius == 5 ? sign * random.between(3, 4) : 0;
  const Vector center = middle + miss * Vector::basis(3, aside);
  const Vector across = Vector::basis(3, 3 - axis - aside);
  if (sort == 0) return solids::Sphere{center, radius};
  if (sort == 1) return solids::Cylinder{center, across, radius, 2 * random.between(2, 4)};
  const Vector low = random_vector(random, 3, 1, 4);
  return solids::Box{middle - low, middle + random_vector(random, 3, 1, 4)};
}

std::string letter_of(std::size_t solid) { return {static_cast<char>('A' + solid)}; }

/// One operation is a difference. `file` gets the tree as a problem file has it.
Tree random_tree(Random& random, std::size_t count, Value& file) {
  constexpr std::array keys{"union", "intersection", "difference"};
  Tree tree;
  file = letter_of(0);
  const std::size_t subtracted = 1 + random.below(count - 1);
  for (std::size_t i = 1; i < count; ++i) {
    const Operation other = random.one_in(2) ? Operation::union_of : Operation::intersection;
    tree = {.operation = i == subtracted ? Operation::difference : other,
            .parts = {tree, {.solid = i}}};
    file = Record{{keys.at(static_cast<int>(tree.operation)), List{file, letter_of(i)}}};
  }
  return tree;
}

/// Whether the ends are far enough apart to label, and every solid has an end in the result.
bool is_telling(const Answers& answers) {
  std::set<Number> used;
  for (const Interval& span : *answers.spans) used.insert(span.begin(), span.end());
  std::set<Number> ends;
  for (const auto& [called, interval] : *answers.intervals) {
    if (!interval || (!has(used, interval->front()) && !has(used, interval->back()))) return false;
    ends.insert(interval->begin(), interval->end());
  }
  return ends.size() == 2 * answers.intervals->size();
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::size_t axis = random.below(2);
  const Vector way = random.nonzero(1) * Vector::basis(3, axis);
  const Vector middle = random_vector(random, 3, -3, 3);
  Value tree;
  Instance instance{.tree = random_tree(random, options.solids, tree)};
  instance.ray = {middle - random.between(8, 12) * way, random.between(1, 2) * way};
  Record all;
  for (std::size_t sort = random.below(3); all.size() < options.solids; sort = (sort + 1) % 3) {
    const Solid solid = random_solid(random, sort, axis, middle + random.between(-3, 3) * way);
    instance.solids.push_back({letter_of(all.size()), solid});
    all.push_back({letter_of(all.size()), solids::file_of(solid)});
  }
  if (!is_telling(solve(instance))) return std::nullopt;
  // Each point is in some solid and on none, and no two are in the same ones.
  List points;
  std::set<std::vector<Location>> seen{std::vector(all.size(), Location::outside)};
  std::set<bool> verdicts;
  for (int tries = 0; points.size() <= all.size(); ++tries) {
    if (tries == 60) return std::nullopt;
    const Vector point = middle + random_vector(random, 3, -4, 4);
    const std::vector<Location> locations = locations_of(instance, point);
    if (has(locations, Location::surface) || !seen.insert(locations).second) continue;
    points.emplace_back(point);
    verdicts.insert(holds(instance.tree, locations));
  }
  if (verdicts.size() < 2) return std::nullopt;
  const Record ray{{"origin", instance.ray->origin}, {"direction", instance.ray->direction}};
  return Draft{{{"solids", all}, {"tree", tree}, {"points", points}, {"ray", ray}},
               {"difference-reversed", "not-subtracted"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("solids", &Options::solids, {2, 4}, "The number of solids.");
  return generator_of(k, draft);
}

}  // namespace showwork::csg
