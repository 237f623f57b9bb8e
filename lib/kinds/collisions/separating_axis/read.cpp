#include <set>

#include <fmt/core.h>

#include "core/number/spelling.hpp"
#include "kinds/collisions/separating_axis/kind.hpp"
#include "kinds/shared/readers/shapes.hpp"
#include "output/figure/marks.hpp"

namespace showwork::separating_axis {
namespace {

Type three(const Type& item) { return type::tuple({item, item, item}); }

struct BodyKeys : ShapeKeys {
  Key center = optional("center", type::vector(3, 3), "Instead of an outline: a box's centre.");
  Key half_sizes =
      optional("half_sizes", three(type::number().at_least(0)).shown_as("[h1, h2, h3]"),
               "With `center`: how far the box reaches each way along each of its axes.");
  Key axes = defaulted("axes", three(type::vector(3, 3)), "[[1, 0, 0], [0, 1, 0], [0, 0, 1]]",
                       "With `center`: three perpendicular directions, of any length but 0.");
};

struct Keys : KeySet {
  Key a = required("a", type::object(declared<BodyKeys>()), "A convex polygon, or a box in 3D.");
  Key b = required("b", type::object(declared<BodyKeys>()), "Another of the same sort.");
};

Box read_box(Node body) {
  const auto& key = declared<BodyKeys>();
  forbid(body, {key.holes}, "for a box; remove it");
  Box box{body[key.center].vector(), body[key.half_sizes].vector()};
  for (std::size_t i = 0; i < box.axes.size(); ++i) {
    const Node axis = body[key.axes][i];
    box.axes.at(i) = axis.direction(3);
    for (std::size_t j = 0; j < i; ++j) {
      const Number product = dot(box.axes.at(i), box.axes.at(j));
      if (product == 0) continue;
      axis.fail(fmt::format(
          "this is not perpendicular to axes[{}]: their dot product is {}, not 0; give exact "
          R"~(directions, such as [3, 4, 0] or ["sqrt(3)", 1, 0])~",
          j, spell(product, {.decimals = true})));
    }
  }
  return box;
}

Ring read_convex(Node body) {
  const auto& key = declared<BodyKeys>();
  forbid(body, {key.half_sizes, key.axes}, R"(for a polygon; remove it, or give a box's "center")");
  if (body[key.holes].size() > 0) {
    body[key.holes].fail("a shape with a hole is not convex; cut it into convex pieces");
  }
  Ring ring = read_shape(body, Segments::allowed).outer;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [before, corner] = side(ring, i);
    if (orientation(before, corner, ring[(i + 2) % ring.size()]) >= 0) continue;
    body[key.vertices].fail(
        fmt::format("this shape is not convex, as it bends inwards at {}; cut it into convex "
                    "pieces, and test each",
                    coordinates(corner)));
  }
  return ring;
}

Body read_body(Node body) {
  const auto& key = declared<BodyKeys>();
  const bool is_box = &only_one(body, {key.vertices, key.rectangle, key.center}) == &key.center;
  return is_box ? Body(read_box(body)) : Body(read_convex(body));
}

bool lists_more_than_corners(Node given, const Body& body) {
  const auto vertices = given.find(declared<BodyKeys>().vertices);
  if (!vertices) return false;
  std::set<Point> listed;
  for (const Node vertex : *vertices) listed.insert(vertex.point());
  return listed.size() > std::get<Ring>(body).size();
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const Node a = problem[declared<Keys>().a];
  const Node b = problem[declared<Keys>().b];
  Instance instance{read_body(a), read_body(b)};
  if (instance.a.index() != instance.b.index()) {
    b.fail(fmt::format(R"(this is {}, but "a" is {}; give two polygons or two boxes)",
                       instance.is_flat() ? "a box in 3D" : "a polygon",
                       instance.is_flat() ? "a polygon" : "a box in 3D"));
  }
  instance.has_straight_vertex =
      lists_more_than_corners(a, instance.a) || lists_more_than_corners(b, instance.b);
  return instance;
}

}  // namespace showwork::separating_axis
