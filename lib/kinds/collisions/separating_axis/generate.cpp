#include "kinds/collisions/separating_axis/kind.hpp"

namespace showwork::separating_axis {
namespace {

enum class Sort { polygons, boxes };
enum class Ending { any, overlap, apart, touch, inside, edges };

constexpr auto sort_words = keywords<Sort>({{"polygons", Sort::polygons}, {"boxes", Sort::boxes}});
constexpr auto endings = keywords<Ending>({{"any", Ending::any},
                                           {"overlap", Ending::overlap},
                                           {"apart", Ending::apart},
                                           {"touch", Ending::touch},
                                           {"inside", Ending::inside},
                                           {"edges", Ending::edges}});

struct Options {
  Sort sort = Sort::polygons;
  int corners = 4;
  Ending ending = Ending::any;
};

/// Its width and its height are from `smallest` to `largest`.
Polygon some_shape(Random& random, int corners, int smallest, int largest) {
  std::optional<Polygon> shape;
  while (!shape) shape = random_shape(random, {corners, false, smallest, largest});
  return *shape;
}

Instance random_polygons(int corners, Ending ending, Random& random) {
  const bool nested = ending == Ending::inside;
  const Polygon a = some_shape(random, corners, nested ? 6 : 4, nested ? 9 : 6);
  const Polygon b = some_shape(random, 3, nested ? 2 : 3, nested ? 3 : 5);
  return {a.outer, translated(b, random_point(random, nested ? 1 : -3, 5)).outer};
}

/// The second is turned so that its axes are whole and of length 3.
Instance random_boxes(Ending ending, Random& random) {
  const bool nested = ending == Ending::inside;
  Box a{.center = random_vector(random, 3, -2, 2)};
  a.half_sizes = random_vector(random, 3, nested ? 4 : 1, nested ? 6 : 3);
  Box b{.center = a.center + random_vector(random, 3, nested ? -2 : -5, nested ? 2 : 5)};
  b.half_sizes = random_vector(random, 3, 1, nested ? 2 : 3);
  std::vector<Vector> frame{{1, 2, 2}, {2, 1, -2}, {2, -2, 1}};
  random.shuffle(frame);
  for (std::size_t i = 0; i < frame.size(); ++i) {
    a.axes.at(i) = Vector::basis(3, i);
    const int sign = random.nonzero(1);
    for (Vector& axis : frame) axis[i] *= sign;
  }
  std::ranges::copy(frame, b.axes.begin());
  return {a, b};
}

bool ends_as(Ending ending, const std::vector<Trial>& trials) {
  const Trial& decider = deciding(trials);
  const auto holds_b = [](const Trial& t) { return t.a.low < t.b.low && t.b.high < t.a.high; };
  if (ending == Ending::inside) return all_of(trials, holds_b);
  if (ending == Ending::overlap) {
    return !decider.separates() && decider.depth >= Rational(1, 3) && !holds_b(decider);
  }
  if (count_if(trials, &Trial::separates) != 1) return false;
  if (ending == Ending::touch) return decider.push == 0;
  return decider.push < 0 && (ending != Ending::edges || decider.candidate.is_cross_product());
}

Value keys_of(const Body& body) {
  if (const auto* ring = std::get_if<Ring>(&body)) return Record{{"vertices", list_of(*ring)}};
  const auto& [center, half_sizes, axes] = std::get<Box>(body);
  return Record{{"center", center}, {"half_sizes", half_sizes}, {"axes", list_of(axes)}};
}

Names to_expose(Ending ending) {
  if (ending == Ending::overlap) return {"axis-not-normalised", "bounding-boxes"};
  if (ending == Ending::touch) return {"touching-as-overlap"};
  return {ending == Ending::inside ? "common-length" : "bounding-boxes"};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  // The ending is drawn first, so that an ending that is easier to find is not more likely.
  constexpr int tries = 500;
  Ending ending = options.ending;
  if (ending == Ending::any) ending = random.one_in(2) ? Ending::overlap : Ending::apart;
  for (int i = 0; i < tries; ++i) {
    const Instance instance = options.sort == Sort::boxes
                                  ? random_boxes(ending, random)
                                  : random_polygons(options.corners, ending, random);
    const auto [candidates, trials] = separate(instance);
    // One axis repeats, so that every seed takes the same work and the count is not obvious.
    if (instance.is_flat() && trials.size() + 1 != candidates.size()) continue;
    if (!ends_as(ending, trials)) continue;
    if (ending != Ending::inside && squared_length(deciding(trials).axis()) == 1) continue;
    // Any axis that a mistaken method finds does separate the shapes, so it shows no mistake.
    return Draft{{{"a", keys_of(instance.a)}, {"b", keys_of(instance.b)}},
                 to_expose(ending),
                 {{&Answers::axis, [](const Value&, const Value&) { return true; }}}};
  }
  return std::nullopt;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("shapes", &Options::sort, sort_words, "What is tested.");
  k.option("corners", &Options::corners, {3, 6},
           "The number of corners of the first polygon. The second is a triangle.");
  k.option("outcome", &Options::ending, endings,
           "How the two shapes are placed. `any` picks `overlap` or `apart` at random. With "
           "`edges`, only a cross product separates two boxes.");
  k.then([corners = *k.find("corners")](Node given, const Options& options) {
    if (options.sort == Sort::boxes) return forbid(given, {corners}, "for boxes; leave it out");
    if (options.ending != Ending::edges) return;
    given.member("outcome")->fail("only boxes can be separated edge to edge; set shapes=boxes");
  });
  return generator_of(k, draft, 60);
}

}  // namespace showwork::separating_axis
