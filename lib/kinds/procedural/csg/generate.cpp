
#include "kinds/procedural/csg/kind.hpp"
#include "kinds/shared/solids/keys.hpp"

namespace showwork::csg {
namespace {

struct Options {
  std::size_t solids = 0;
};

/// The ray runs along `axis` through `middle`, and meets this at whole values.
Solid random_solid(Random& random, std::size_t sort, std::size_t axis, const Vector& middle) {
  const std::size_t aside = (axis + 1 + random.below(2)) % 3;
  const int radius = random.between(2, 5);
  const int miss = radius == 5 ? random.nonzero(1) * random.between(3, 4) : 0;
  const Vector center = middle + miss * Vector::basis(3, aside);
  if (sort == 0) return solids::Sphere{center, radius};
  if (sort == 1) {
    return solids::Cylinder{center, Vector::basis(3, 3 - axis - aside), radius,
                            2 * random.between(2, 4)};
  }
  const Vector low = random_vector(random, 3, 1, 4);
  return solids::Box{middle - low, middle + random_vector(random, 3, 1, 4)};
}

/// One operation is a difference.
Tree random_tree(Random& random, std::size_t count) {
  Tree tree;
  const std::size_t subtracted = 1 + random.below(count - 1);
  for (std::size_t i = 1; i < count; ++i) {
    const Operation other = random.one_in(2) ? Operation::union_of : Operation::intersection;
    tree = {.operation = i == subtracted ? Operation::difference : other,
            .parts = {tree, {.solid = i}}};
  }
  return tree;
}

Value keys_of(const Instance& instance, const Tree& tree) {
  if (tree.operation == Operation::solid) return instance.solids[tree.solid].name;
  const char* key = tree.operation == Operation::union_of ? "union" : "intersection";
  return Record{{tree.operation == Operation::difference ? "difference" : key,
                 list_of(tree.parts, [&](const Tree& part) { return keys_of(instance, part); })}};
}

/// Whether the ends are far enough apart to label, and every solid has an end in the result.
bool is_telling(const Answers& answers) {
  std::set<Number> ends;
  for (const auto& [called, interval] : *answers.intervals) {
    if (!interval) return false;
    const auto is_used = [&](const Interval& span) {
      return std::ranges::find_first_of(span, *interval) != span.end();
    };
    if (none_of(*answers.spans, is_used)) return false;
    ends.insert(interval->begin(), interval->end());
  }
  return ends.size() == 2 * answers.intervals->size();
}

/// Each is in some solid and on none, and no two are in the same ones.
std::optional<std::vector<Vector>> random_points(Random& random, const Instance& instance,
                                                 const Vector& middle) {
  constexpr int tries = 60;
  std::vector<Vector> points;
  std::set<std::vector<Location>> seen{std::vector(instance.solids.size(), Location::outside)};
  std::size_t inside = 0;
  const std::size_t wanted = instance.solids.size() + 1;
  for (int i = 0; i < tries && points.size() < wanted; ++i) {
    const Vector point = middle + random_vector(random, 3, -4, 4);
    const std::vector<Location> locations = locations_of(instance, point);
    if (std::ranges::count(locations, Location::surface) > 0 || !seen.insert(locations).second) {
      continue;
    }
    points.push_back(point);
    inside += holds(instance.tree, locations) ? 1 : 0;
  }
  return points.size() == wanted && inside % wanted != 0 ? std::optional(points) : std::nullopt;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::size_t axis = random.below(2);
  const Vector way = random.nonzero(1) * Vector::basis(3, axis);
  const Vector middle = random_vector(random, 3, -3, 3);
  Instance instance{.tree = random_tree(random, options.solids)};
  const int lead = random.between(8, 12);
  instance.ray = {middle - lead * way, random.between(1, 2) * way};
  Record all;
  for (std::size_t sort = random.below(3); all.size() < options.solids; sort = (sort + 1) % 3) {
    const std::string called(1, static_cast<char>('A' + all.size()));
    const Vector through = middle + random.between(-3, 3) * way;
    instance.solids.push_back({called, random_solid(random, sort, axis, through)});
    all.push_back({called, solids::file_of(instance.solids.back().value)});
  }
  const auto points =
      is_telling(solve(instance)) ? random_points(random, instance, middle) : std::nullopt;
  if (!points) return std::nullopt;
  return Draft{
      {{"solids", all},
       {"tree", keys_of(instance, instance.tree)},
       {"points", list_of(*points)},
       {"ray", Record{{"origin", instance.ray->origin}, {"direction", instance.ray->direction}}}},
      {"difference-reversed", "not-subtracted"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("solids", &Options::solids, "The number of solids.").between(2, 4).or_default("3");
  return generator_of(options, draft);
}

}  // namespace showwork::csg
