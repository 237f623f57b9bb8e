#include "kinds/navigation/funnel/kind.hpp"
#include "kinds/shared/meshes/sketch.hpp"

namespace showwork::funnel {
namespace {

struct Options {
  std::size_t portals = 6;
};

/// Triangles between a lower and an upper wall, which wind from left to right.
std::optional<Sketch> random_corridor(Random& random, std::size_t triangles) {
  Sketch sketch{{{0, 0}, {0, random.between(5, 7)}}};
  std::array<std::size_t, 2> last{0, 1};
  for (int rise = random.nonzero(1); sketch.faces.size() < triangles;) {
    const Peg lower = sketch.pegs[last[0]];
    const Peg upper = sketch.pegs[last[1]];
    const bool is_upper = lower.x == upper.x ? random.below(2) == 1 : upper.x < lower.x;
    std::size_t& end = last[is_upper ? 1 : 0];
    if (sketch.faces.size() % 2 == 0 && random.one_in(2)) rise = -rise;
    const Peg next = sketch.pegs[end] + Peg{random.between(4, 6), rise * random.between(2, 6)};
    const bool is_roomy = keeps_off(next, lower, upper, 5) && keeps_off(lower, upper, next, 5) &&
                          keeps_off(upper, lower, next, 5);
    if (turn(upper, lower, next) <= 0 || !is_roomy) return std::nullopt;
    sketch.faces.push_back({last[1], last[0], sketch.add(next)});
    end = sketch.pegs.size() - 1;
  }
  return sketch;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::optional<Sketch> sketch = random_corridor(random, options.portals + 1);
  if (!sketch) return std::nullopt;
  const auto [low, high] = sketch->bounds();
  if (high.y - low.y > high.x - low.x) return std::nullopt;
  const auto near_center = [&, &pegs = sketch->pegs](const Sketch::Corners& face) {
    const auto [x, y] = to_point(pegs[face[0]] + pegs[face[1]] + pegs[face[2]] - 3 * low) / 3;
    return Point{round(x), round(y)};
  };
  const Ends ends{near_center(sketch->faces.front()), near_center(sketch->faces.back())};
  const Instance instance{named_at_random(*sketch, random), ends};
  const Dcel& mesh = instance.mesh.dcel;
  const Crossings crossings = route_of(instance).value();
  const Points way = pulled_path(mesh, ends, crossings);
  std::set<int> turns;
  for (auto i = 2U; i < way.size(); ++i) turns.insert(orientation(way[i - 2], way[i - 1], way[i]));
  if (crossings.size() != options.portals || turns.size() < 2) return std::nullopt;
  return Draft{{{"mesh", mesh_value(mesh)}, {"start", ends.start}, {"goal", ends.goal}}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("portals", &Options::portals, {5, 10}, "The number of portals.");
  return generator_of(k, draft, 100'000);
}

}  // namespace showwork::funnel
