
#include "kinds/motion/medial_axis/kind.hpp"

namespace showwork::medial_axis {
namespace {

struct Options {
  std::size_t queries = 0;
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
  for (Point& corner : ring) {
    corner = {is_mirrored ? length - corner.x : corner.x,
              is_upside_down ? top - corner.y : corner.y};
  }
  return {canonical(std::move(ring))};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Polygon domain = random_hall(random);
  const std::vector<Segment> walls = sides(domain);
  Points queries;
  // The first is nearest to one reflex corner, and the second is on the axis.
  const auto is_wanted = [&, on_axis = random.next()](const Point& query) {
    if (locate(domain, query) != Containment::inside) return false;
    const auto is_near = [&](const Point& old) { return squared_length(old - query) < 4; };
    if (any_of(queries, is_near)) return false;
    const Points nearest = nearest_points(walls, query);
    const bool is_on = distinct(nearest).size() > 1;
    if (queries.empty()) return !is_on && nearest[0].x != query.x && nearest[0].y != query.y;
    return is_on == (queries.size() == 1 || (on_axis >> queries.size()) % 2 == 1);
  };
  for (int tries = 0; queries.size() < options.queries; ++tries) {
    if (tries == 2'000) return std::nullopt;
    const Point query = random_point(random, 1, 22);
    if (is_wanted(query)) queries.push_back(query);
  }
  random.shuffle(queries);
  Draft result{{{"domain", Record{{"vertices", list_of(domain.outer)}}}}};
  if (!queries.empty()) result.problem.push_back({"queries", list_of(queries)});
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("queries", &Options::queries, "The number of query points.")
      .between(0, 6)
      .or_default("4");
  return generator_of(options, draft, 200);
}

}  // namespace showwork::medial_axis
