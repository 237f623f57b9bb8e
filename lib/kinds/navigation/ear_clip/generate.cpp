
#include "kinds/navigation/ear_clip/solve.hpp"
#include "math/geometry/simplicity.hpp"

namespace showwork::ear_clip {
namespace {

struct Options {
  std::size_t vertices = 0;
  bool hole = false;
  bool grazing = false;
};

constexpr int tries = 60;

/// Whether every vertex except its own ends is at least 1 away.
bool has_room(const Segment& segment, const std::vector<Point>& vertices) {
  return all_of(vertices, [&](const Point& vertex) {
    return vertex == segment.from || vertex == segment.to ||
           squared_distance(vertex, segment.from, segment.to) >= 1;
  });
}

/// Simple, with no short side and no corner that is nearly straight or a spike.
bool is_plain(const Ring& ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Segment edge = side(ring, i);
    const Point in = edge.to - edge.from;
    const Point out = ring[(i + 2) % ring.size()] - edge.to;
    if (squared_length(in) < 4 || 3 * abs(cross(in, out)) < abs(dot(in, out))) return false;
  }
  const auto is_roomy = [&](const Segment& edge) { return has_room(edge, ring); };
  return all_of(sides({ring}), is_roomy) && !self_contact(ring);
}

/// A triangle, whose sides are bent at random until it has enough vertices.
std::optional<Ring> random_outline(std::size_t vertices, int size, Random& random) {
  const int bottom = random.between(0, 2);
  const int right = random.between(0, 3);
  const int top = random.between(0, size);
  Ring ring{{bottom, 0}, {size, right}, {top, size}};
  for (int i = 0; i < 4 * tries && ring.size() < vertices; ++i) {
    Ring bent = ring;
    const Point vertex = random_point(random, 0, size);
    bent.insert(bent.begin() + random.between(1, static_cast<int>(ring.size())), vertex);
    if (is_plain(bent)) ring = std::move(bent);
  }
  if (ring.size() < vertices || 5 * signed_area(ring) < 2 * size * size) return std::nullopt;
  return ring;
}

bool add_hole(Polygon& polygon, int size, Random& random) {
  for (int i = 0; i < tries; ++i) {
    // The hole is wide, so that its three labels cannot be confused.
    const Point corner = random_point(random, 2, size - 4);
    const Point base{random.between(3, 4), random.between(-1, 1)};
    const Point apex{random.between(0, 3), 3};
    const Ring hole{corner, corner + base, corner + apex};
    if (!is_plain(hole) || !runs(hole, Containment::inside, polygon.outer)) continue;
    const Instance holed = instance_of({polygon.outer, {hole}});
    const auto is_roomy = [&](const Segment& edge) { return has_room(edge, holed.vertices); };
    if (rings_touch(holed.polygon) || !all_of(sides(holed.polygon), is_roomy)) {
      continue;
    }
    polygon = holed.polygon;
    return true;
  }
  return false;
}

/// No tie decides a cut, and every triangle has room for its number.
bool is_clear_cut(const Instance& instance) {
  const Clipping clipping = clipped(instance, shortest_bridges(instance));
  return all_of(clipping.clips, [&](const Clip& clip) {
    const EarTest& ear = clip.ear();
    const auto ties = [&](const EarTest& other) {
      return other.squared == ear.squared && other.cut() != ear.cut();
    };
    const Rational longest =
        std::max({ear.squared, squared_length_of(instance, {ear.before, ear.tip}),
                  squared_length_of(instance, {ear.tip, ear.after})});
    return none_of(clip.ears, ties) && ear.turn * ear.turn >= longest;
  });
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const int size = (options.vertices > 8 ? 10 : 8) + (options.hole ? 4 : 0);
  const auto outline = random_outline(options.vertices, size, random);
  if (!outline) return std::nullopt;
  Polygon polygon{*outline};
  if (options.hole && !add_hole(polygon, size, random)) return std::nullopt;
  if (!is_clear_cut(instance_of(polygon))) return std::nullopt;

  Draft made{{{"vertices", list_of(polygon.outer)}},
             {"every-convex-corner", "first-ear"},
             {{&Answers::triangles, alike::as_sets()}}};
  if (options.hole) made.problem.push_back({"holes", List{Value(list_of(polygon.holes.front()))}});
  if (options.grazing) made.exposes.emplace_back("ignored-boundary");
  return made;
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("vertices", &Options::vertices, "The number of vertices of the outline.")
      .between(6, 10)
      .or_default("7");
  options.key("hole", &Options::hole, "Whether the polygon has a triangular hole.")
      .or_default("false");
  options
      .key("grazing", &Options::grazing,
           "Whether a vertex lies exactly on what would be a cutting edge.")
      .or_default("false");
  return generator_of(options, draft, 5'000);
}

}  // namespace showwork::ear_clip
