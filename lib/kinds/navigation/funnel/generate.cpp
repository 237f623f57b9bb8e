
#include "kinds/navigation/funnel/kind.hpp"
#include "kinds/shared/meshes/sketch.hpp"

namespace showwork::funnel {
namespace {

struct Options {
  std::size_t portals = 0;
};

/// Triangles between a lower and an upper wall, which wind from left to right.
std::optional<Sketch> random_corridor(Random& random, std::size_t triangles) {
  Sketch sketch{{{0, 0}, {0, random.between(5, 7)}}};
  std::array<std::size_t, 2> last{0, 1};
  int rise = random.nonzero(1);
  while (sketch.faces.size() < triangles) {
    const Peg lower = sketch.pegs[last[0]];
    const Peg upper = sketch.pegs[last[1]];
    const std::size_t behind = lower.x < upper.x ? 0 : 1;
    const std::size_t wall = lower.x == upper.x ? random.below(2) : behind;
    if (sketch.faces.size() % 2 == 0 && random.one_in(2)) rise = -rise;
    const Peg next =
        (wall == 0 ? lower : upper) + Peg{random.between(4, 6), rise * random.between(2, 6)};
    const bool is_roomy = keeps_off(next, lower, upper, 5) && keeps_off(lower, upper, next, 5) &&
                          keeps_off(upper, lower, next, 5);
    if (turn(upper, lower, next) <= 0 || !is_roomy) return std::nullopt;
    sketch.faces.push_back({last[1], last[0], sketch.add(next)});
    last[wall] = sketch.pegs.size() - 1;
  }
  return sketch;
}

/// The whole point nearest to its centre.
Point inside(const Sketch& sketch, const Sketch::Corners& face) {
  const Peg sum = sketch.pegs[face[0]] + sketch.pegs[face[1]] + sketch.pegs[face[2]];
  const Point center = to_point(sum) / 3 - to_point(sketch.bounds().first);
  return {round(center.x), round(center.y)};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::optional<Sketch> sketch = random_corridor(random, options.portals + 1);
  if (!sketch) return std::nullopt;
  const auto [low, high] = sketch->bounds();
  if (high.y - low.y > high.x - low.x) return std::nullopt;
  const Instance instance{
      named_at_random(*sketch, random),
      {inside(*sketch, sketch->faces.front()), inside(*sketch, sketch->faces.back())}};
  const Dcel& mesh = instance.mesh.dcel;
  const Crossings crossings = route_of(instance).value();
  const Points path = pulled_path(mesh, instance.ends, crossings);
  std::set<int> turns;
  for (std::size_t i = 2; i < path.size(); ++i) {
    turns.insert(orientation(path[i - 2], path[i - 1], path[i]));
  }
  if (crossings.size() != options.portals || turns.size() < 2) return std::nullopt;
  return Draft{
      {{"mesh", mesh_value(mesh)}, {"start", instance.ends.start}, {"goal", instance.ends.goal}}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("portals", &Options::portals, "The number of portals.")
      .between(5, 10)
      .or_default("6");
  return generator_of(options, draft, 100'000);
}

}  // namespace showwork::funnel
