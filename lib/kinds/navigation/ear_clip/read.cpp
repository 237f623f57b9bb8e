#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/navigation/ear_clip/kind.hpp"
#include "kinds/shared/readers/shapes.hpp"
#include "math/geometry/simplicity.hpp"

namespace showwork::ear_clip {
namespace {

struct Keys : KeySet {
  Key vertices = required("vertices", type::list(type::point()),
                          "The corners of a simple polygon, in either direction.");
  Key holes = defaulted("holes", type::list(type::list(type::point())), "[]",
                        "The corners of each hole. Their indices run on from the outline's.");
  Key names = optional("names", type::list(type::name()),
                       "What the vertices are called, in the order of their indices.");
};

/// As it is written, but without its first vertex again at the end.
Ring read_corners(Node list) {
  Ring ring;
  for (const Node vertex : list) {
    // To drop it would shift the indices of all the rest.
    if (!ring.empty() && vertex.point() == ring.back()) {
      vertex.fail("this is the same point as the one before it; remove one of the two");
    }
    ring.push_back(vertex.point());
  }
  if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
  return ring;
}

void check_digits(Node problem, const Instance& instance) {
  std::size_t digits = 0;
  for (const auto& [x, y] : instance.vertices) digits = std::max({digits, x.digits(), y.digits()});
  const std::size_t count = instance.vertices.size();
  if (count > showwork::limits::shape_vertices || count * digits <= limits::digits) return;
  problem.fail(fmt::format("with {} vertices, a coordinate may have {} digits; round them", count,
                           limits::digits / count));
}

void check_rings_apart(Node holes, const Polygon& polygon) {
  if (!rings_touch(polygon)) return;
  Polygon so_far{polygon.outer};
  for (const Ring& hole : polygon.holes) {
    so_far.holes.push_back(hole);
    if (!rings_touch(so_far)) continue;
    holes[so_far.holes.size() - 1].fail(fmt::format(
        "this hole touches {} at a point, where a bridge would have no length; leave some room "
        "between them",
        rings_touch({polygon.outer, {hole}}) ? "the outline" : "an earlier hole"));
  }
}

void read_names(Node list, Instance& instance) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Node item : list) {
    // A closed outline may name its first vertex again.
    const bool closes = names.size() == instance.polygon.outer.size() && !names.empty() &&
                        item.name() == names.front();
    if (closes) continue;
    if (!seen.insert(names.emplace_back(item.name())).second) {
      item.fail(fmt::format("two vertices are named {}; rename one", in_quotes(names.back())));
    }
  }
  const std::size_t count = instance.vertices.size();
  if (names.size() != count && names.size() != instance.polygon.outer.size()) {
    list.fail(fmt::format("there are {} vertices and {}; give a name for each", count,
                          counted(names.size(), "name")));
  }
  instance.has_numeric_names =
      std::ranges::any_of(names, [](const std::string& one) { return is_digit(one.front()); });
  if (instance.has_numeric_names) return;
  while (names.size() < count) {
    std::string own = instance.labels[names.size()];
    while (!seen.insert(own).second) own += '\'';
    names.push_back(std::move(own));
  }
  instance.labels = std::move(names);
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance instance_of(Polygon polygon) {
  Instance instance{.vertices = polygon.outer};
  for (const Ring& hole : polygon.holes) {
    instance.vertices.insert(instance.vertices.end(), hole.begin(), hole.end());
  }
  instance.polygon = std::move(polygon);
  while (instance.labels.size() < instance.vertices.size()) {
    instance.labels.push_back("v" + std::to_string(instance.labels.size()));
  }
  return instance;
}

Instance read(Node problem) {
  const auto& key = declared<Keys>();
  Polygon polygon{read_corners(problem[key.vertices])};
  for (const Node hole : problem[key.holes]) polygon.holes.push_back(read_corners(hole));
  Instance instance = instance_of(std::move(polygon));
  check_digits(problem, instance);
  read_shape(problem);  // For its checks alone, as it renumbers the vertices.
  check_rings_apart(problem[key.holes], instance.polygon);
  if (const auto names = problem.find(key.names)) read_names(*names, instance);
  return instance;
}

}  // namespace showwork::ear_clip
