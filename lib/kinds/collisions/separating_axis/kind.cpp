#include "kinds/collisions/separating_axis/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"

namespace showwork::separating_axis {
namespace {

Type three(const Type& item) { return type::tuple({item, item, item}); }

struct BodyKeys : ShapeKeys {
  Key center = optional("center", type::vector(3, 3), "Instead of an outline: a box's centre.");
  Key half_sizes =
      optional("half_sizes", three(type::number().at_least(0)).shown_as("[h1, h2, h3]"),
               "With `center`: the distance from the centre to the faces, along each axis.");
  Key axes = defaulted("axes", three(type::vector(3, 3)), "[[1, 0, 0], [0, 1, 0], [0, 0, 1]]",
                       "With `center`: three perpendicular directions, of any length except 0.");
};

Box read_box(Node body, const BodyKeys& key) {
  forbid(body, {key.holes}, "for a box; remove it");
  Box box{body[key.center].vector(), body[key.half_sizes].vector()};
  for (std::size_t i = 0; i < box.axes.size(); ++i) {
    const Node axis = body[key.axes][i];
    box.axes.at(i) = axis.direction(3);
    for (std::size_t j = 0; j < i; ++j) {
      const Number product = dot(box.axes.at(i), box.axes.at(j));
      if (product == 0) continue;
      axis.fail(
          "this is not perpendicular to axes[{}]: their dot product is {}, not 0; give exact "
          R"~(directions, such as [3, 4, 0] or ["sqrt(3)", 1, 0])~",
          j, spell(product, {.decimals = true}));
    }
  }
  return box;
}

Ring read_convex(Node body, const BodyKeys& key) {
  forbid(body, {key.half_sizes, key.axes}, R"(for a polygon; remove it, or give a box's "center")");
  body[key.holes].require(body[key.holes].size() == 0,
                          "a shape with a hole is not convex; cut it into convex pieces");
  Ring ring = read_shape(body, Segments::allowed).outer;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [before, corner] = side(ring, i);
    if (orientation(before, corner, ring[(i + 2) % ring.size()]) >= 0) continue;
    body[key.vertices].fail(
        "this shape is not convex, because it bends inwards at {}; cut it into convex "
        "pieces, and test each piece",
        coordinates(corner));
  }
  return ring;
}

Body read_body(Node body) {
  const auto& key = declared<BodyKeys>();
  const bool is_box = &only_one(body, {key.vertices, key.rectangle, key.center}) == &key.center;
  return is_box ? Body(read_box(body, key)) : Body(read_convex(body, key));
}

void compare_bodies(Node problem, Instance& instance) {
  const Node a = *problem.member("a");
  const Node b = *problem.member("b");
  constexpr std::array sorts{"a polygon", "a box in 3D"};
  b.require(instance.a.index() == instance.b.index(),
            R"(this is {}, but "a" is {}; give two polygons or two boxes)",
            sorts.at(instance.b.index()), sorts.at(instance.a.index()));
  const auto lists_more_than_corners = [](Node given, const Body& body) {
    const auto vertices = given.find(declared<BodyKeys>().vertices);
    return vertices &&
           sorted_distinct(mapped(*vertices, &Node::point)).size() > std::get<Ring>(body).size();
  };
  instance.has_straight_vertex =
      lists_more_than_corners(a, instance.a) || lists_more_than_corners(b, instance.b);
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  const Type body = type::shape(declared<BodyKeys>());
  k.key("a", &Instance::a, body, read_body, "A convex polygon, or a box in 3D.");
  k.key("b", &Instance::b, body, read_body, "A second shape of the same type.");
  k.then(compare_bodies);

  k.answer(&Answers::axis_count, 1,
           "How many axes does the separating-axis test try in the worst case? Count them "
           "before any parallel or zero axes are dropped.",
           "42", {"axes", "number of axes", "count"})
      .called("Number of axes");
  k.answer(&Answers::overlap, 1, "Do $A$ and $B$ overlap?", {},
           {"overlaps", "overlapping", "collide", "collision"});
  k.answer(&Answers::axis, 2,
           "Give an axis on which the shadows (projections) of $A$ and $B$ "
           "do not overlap. Answer none if there is no such axis.",
           "(17, -40)", {"separating axis", "n"})
      .how("Write a vector of any length.");
  k.answer(&Answers::depth, 2,
           "How long is the shortest move that separates $A$ and $B$? "
           "Answer 0 if they do not overlap.",
           "40/sqrt(17)", {"penetration", "penetration depth"});
  return k.build(generator());
}

}  // namespace showwork::separating_axis
