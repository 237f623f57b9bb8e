#include "kinds/motion/medial_axis/kind.hpp"

namespace showwork::medial_axis {
namespace {

struct Options {
  std::size_t queries = 4;
};

/// A hall with a wing at one end, or along one side: an L or a T.
Polygon random_hall(Random& random) {
  const int depth = 2 * random.between(2, 3);
  const int wing = 2 * random.between(2, 3);
  const int left = random.one_in(2) ? 0 : depth + random.between(0, 2);
  const int right = left + wing;
  const int length = right + depth + random.between(0, 3);
  const int top = depth + wing + random.between(0, 2);
  Ring ring{{0, 0},       {length, 0}, {length, depth}, {right, depth},
            {right, top}, {left, top}, {left, depth}};
  if (left > 0) ring.push_back({0, depth});
  const bool is_mirrored = random.one_in(2);
  const bool is_upside_down = random.one_in(2);
  for (auto& [x, y] : ring) {
    if (is_mirrored) x = length - x;
    if (is_upside_down) y = top - y;
  }
  return {canonical(ring)};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Polygon domain = random_hall(random);
  const std::uint64_t on_axis = random.next();
  Points queries;
  for (int tries = 0; queries.size() < options.queries; ++tries) {
    if (tries == 2'000) return std::nullopt;
    const Point query = random_point(random, 1, 22);
    if (locate(domain, query) != Containment::inside || is_crowded(query, queries, 4)) continue;
    // The first is nearest to one reflex corner, and the second is on the axis.
    const Points feet = sorted_distinct(nearest_points(sides(domain), query));
    if (queries.empty() && (feet[0].x == query.x || feet[0].y == query.y)) continue;
    const bool is_on = queries.size() < 2 ? !queries.empty() : (on_axis >> queries.size()) % 2 == 1;
    if (is_on == (feet.size() > 1)) queries.push_back(query);
  }
  random.shuffle(queries);
  Draft result{{{"domain", Record{{"vertices", list_of(domain.outer)}}}}};
  if (!queries.empty()) result.problem.push_back({"queries", list_of(queries)});
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("queries", &Options::queries, {0, 6}, "The number of query points.");
  return generator_of(k, draft, 200);
}

}  // namespace showwork::medial_axis
