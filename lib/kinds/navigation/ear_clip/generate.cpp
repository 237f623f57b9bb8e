#include "kinds/navigation/ear_clip/kind.hpp"

namespace showwork::ear_clip {
namespace {

struct Options {
  std::size_t vertices = 7;
  bool hole = false;
  bool grazing = false;
};

constexpr int tries = 60;

/// Whether each side is at least 1 from every vertex except its own ends.
bool has_room(const Polygon& polygon) {
  const std::vector<Segment> all = sides(polygon);
  return all_of(all, [&](const Segment& edge) {
    const auto is_away = [&](const Point& at) {
      return at == edge.from || at == edge.to || squared_distance(at, edge.from, edge.to) >= 1;
    };
    return all_of(all, is_away, &Segment::from);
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
  return has_room({ring}) && !self_contact(ring);
}

/// A triangle, whose sides are bent at random until it has enough vertices.
std::optional<Ring> random_outline(std::size_t vertices, int size, Random& random) {
  const int bottom = random.between(0, 2);
  const int right = random.between(0, 3);
  Ring ring{{bottom, 0}, {size, right}, {random.between(0, size), size}};
  for (int i = 0; i < 4 * tries && ring.size() < vertices; ++i) {
    Ring bent = ring;
    const Point vertex = random_point(random, 0, size);
    bent.insert(bent.begin() + random.between(1, static_cast<int>(ring.size())), vertex);
    if (is_plain(bent)) ring = std::move(bent);
  }
  if (ring.size() < vertices || 5 * signed_area(ring) < 2 * size * size) return std::nullopt;
  return ring;
}

std::optional<Polygon> with_hole(const Ring& outline, int size, Random& random) {
  for (int i = 0; i < tries; ++i) {
    // The hole is wide, so that its three labels cannot be confused.
    const Point corner = random_point(random, 2, size - 4);
    const Point base{random.between(3, 4), random.between(-1, 1)};
    const Point apex{random.between(0, 3), 3};
    const Ring hole{corner, corner + base, corner + apex};
    if (!is_plain(hole) || !runs(hole, Containment::inside, outline)) continue;
    Polygon holed{outline, {hole}};
    if (!rings_touch(holed) && has_room(holed)) return holed;
  }
  return std::nullopt;
}

/// No tie decides a cut, and every triangle has room for its number.
bool is_clear_cut(const Instance& instance) {
  return all_of(clipped(instance, shortest_bridges(instance)).clips, [&](const Clip& clip) {
    const EarTest& ear = clip.ear();
    const auto ties = [&](const EarTest& other) {
      return other.squared == ear.squared && other.cut() != ear.cut();
    };
    const Rational longest = std::max({ear.squared, instance.square_of({ear.before, ear.tip}),
                                       instance.square_of({ear.tip, ear.after})});
    return none_of(clip.ears, ties) && ear.turn * ear.turn >= longest;
  });
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const int size = (options.vertices > 8 ? 10 : 8) + (options.hole ? 4 : 0);
  const auto outline = random_outline(options.vertices, size, random);
  if (!outline) return std::nullopt;
  const auto polygon = options.hole ? with_hole(*outline, size, random) : Polygon{*outline};
  if (!polygon || !is_clear_cut(instance_of(*polygon))) return std::nullopt;

  Draft made{{{"vertices", list_of(*outline)}},
             {"every-convex-corner", "first-ear"},
             {{&Answers::triangles, alike::as_sets()}}};
  if (options.hole) made.problem.push_back({"holes", List{Value(list_of(polygon->holes[0]))}});
  if (options.grazing) made.exposes.emplace_back("ignored-boundary");
  return made;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("vertices", &Options::vertices, {6, 10}, "The number of vertices of the outline.");
  k.option("hole", &Options::hole, "Whether the polygon has a triangular hole.");
  k.option("grazing", &Options::grazing,
           "Whether a vertex lies exactly on what would be a cutting edge.");
  return generator_of(k, draft, 5'000);
}

}  // namespace showwork::ear_clip
