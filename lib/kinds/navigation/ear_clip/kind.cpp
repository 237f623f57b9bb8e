#include "kinds/navigation/ear_clip/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"

namespace showwork::ear_clip {
namespace {

struct Keys : KeySet {
  Key vertices = required("vertices", type::list(type::point()),
                          "The corners of a simple polygon, in either direction.");
  Key holes =
      defaulted("holes", type::list(type::list(type::point())), "[]",
                "The corners of each hole. Their indices continue after those of the outline.");
  Key names = optional("names", type::list(type::name()),
                       "The names of the vertices, in the order of their indices.");
};

/// As it is written, but without its first vertex again at the end.
Ring read_corners(Node list) {
  Ring ring;
  for (const Node vertex : list) {
    // Dropping it would shift the indices of all the later vertices.
    vertex.require(ring.empty() || vertex.point() != ring.back(),
                   "this is the same point as the one before it; remove one of the two");
    ring.push_back(vertex.point());
  }
  if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
  return ring;
}

void check_rings_apart(Node holes, const Polygon& polygon) {
  if (!rings_touch(polygon)) return;
  Polygon so_far{polygon.outer};
  while (!rings_touch(so_far)) so_far.holes.push_back(polygon.holes[so_far.holes.size()]);
  holes[so_far.holes.size() - 1].fail(
      "this hole touches {} at a point, where a bridge would have no length; leave a gap between "
      "them",
      rings_touch({polygon.outer, {so_far.holes.back()}}) ? "the outline" : "an earlier hole");
}

void read_names(Node list, Instance& instance) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Node item : list) {
    // A closed outline may name its first vertex again.
    if (names.size() == instance.polygon.outer.size() && item.name() == names.front()) continue;
    const bool is_new = seen.insert(names.emplace_back(item.name())).second;
    if (!is_new) item.fail("two vertices are named {}; rename one", in_quotes(names.back()));
  }
  const std::size_t count = instance.vertices.size();
  list.require(names.size() == count || names.size() == instance.polygon.outer.size(),
               "there are {} vertices and {}; give one name for each vertex", count,
               counted(names.size(), "name"));
  instance.has_numeric_names = any_of(names, [](const auto& one) { return is_digit(one.front()); });
  if (instance.has_numeric_names) return;
  while (names.size() < count) {
    std::string own = instance.labels[names.size()];
    while (!seen.insert(own).second) own += '\'';
    names.push_back(std::move(own));
  }
  instance.labels = std::move(names);
}

void read_polygon(Node problem, const Keys& key, Instance& instance) {
  Polygon polygon{read_corners(problem[key.vertices]), mapped(problem[key.holes], read_corners)};
  read_shape(problem);  // Only for its checks, because it renumbers the vertices.
  check_rings_apart(problem[key.holes], polygon);
  instance = instance_of(std::move(polygon));
  if (const auto names = problem.find(key.names)) read_names(*names, instance);
}

}  // namespace

Instance instance_of(Polygon polygon) {
  Instance instance{std::move(polygon)};
  instance.vertices = instance.polygon.outer;
  for (const Ring& hole : instance.polygon.holes) append(instance.vertices, hole);
  const auto label = [](std::size_t index) { return "v" + std::to_string(index); };
  instance.labels = mapped_up_to(instance.vertices.size(), label);
  return instance;
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(read_polygon);

  const Shape vertex = shape::number().or_named();
  const Shape chords = shape::list(shape::tuple({vertex, vertex}));
  k.answer(&Answers::bridges, 2, "List the bridges, in any order.", "(11, 14), (15, 19)",
           {"bridge", "chords"})
      .written_as(chords)
      .only_if("With `holes`", &Instance::has_holes);
  k.answer(&Answers::ears, 3, "List the tips of all the ears before the first cut, in any order.",
           "11, 14, 15", {"tips", "ear tips", "initial ears"})
      .written_as(shape::list(vertex));
  k.answer(&Answers::cuts, 5, "List the cutting edges, in the order that they are cut.",
           "(11, 13), (13, 15), (10, 13)", {"cutting edges", "diagonals"})
      .written_as(chords);
  k.answer(&Answers::triangles, 2,
           "List all the triangles, in any order. Include the one that is left at the end.",
           "(11, 12, 13), (13, 14, 15), (11, 13, 15)", {"triangulation"})
      .written_as(shape::list(shape::tuple({vertex, vertex, vertex})));
  return k.build(generator());
}

}  // namespace showwork::ear_clip
