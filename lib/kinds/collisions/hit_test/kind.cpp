#include "kinds/collisions/hit_test/kind.hpp"

#include <fmt/core.h>

namespace showwork::hit_test {
namespace {

constexpr std::string_view example = R"({
  "kind": "hit-test",
  "title": "A shot at a round target",
  "collider": {"disk": {"center": [1, 2, 3], "normal": [2, -1, 2], "radius": 3}},
  "segment": [[0, 3, 2], [8, 7, 6]]
}
)";

Type triple() { return type::vector(3, 3); }

struct RoundKeys : KeySet {
  Key center = required("center", triple(), "Its centre.");
  Key radius = required("radius", type::number().at_least(0), "Its radius.");
};

struct DiskKeys : RoundKeys {
  Key normal =
      required("normal", triple(), "A vector perpendicular to the disk, of any length except 0.");
};

struct CylinderKeys : RoundKeys {
  Key axis = required("axis", triple(), "The direction of its axis, of any length except 0.");
  Key length = required("length", type::number().at_least(0),
                        "The distance between its flat ends, the caps.");
};

struct BoxKeys : KeySet {
  Key min = required("min", triple(), "Its smallest x, y and z.");
  Key max = required("max", triple(), "Its largest x, y and z.");
};

struct ColliderKeys : KeySet {
  Key disk = optional("disk", type::object(declared<DiskKeys>()), "A flat disk.");
  Key cylinder = optional("cylinder", type::object(declared<CylinderKeys>()), "A solid cylinder.");
  Key sphere = optional("sphere", type::object(declared<RoundKeys>()), "A solid ball.");
  Key box = optional("box", type::object(declared<BoxKeys>()),
                     "A solid box whose edges are parallel to x, y and z.");
};

struct ProbeKeys : KeySet {
  Key point = optional("point", triple(), "The point to test.");
  Key segment = optional("segment", type::tuple({triple(), triple()}),
                         "Instead of `point`: the ends of the segment to test, at t = 0 and 1.");
};

Box read_box(Node given) {
  const auto& key = declared<BoxKeys>();
  Box box{given[key.min].vector(), given[key.max].vector()};
  for (std::size_t i = 0; i < box.min.size(); ++i) {
    if (box.min[i] <= box.max[i]) continue;
    given[key.max][i].fail(fmt::format(
        R"(this is less than the {} of "min"; put the smaller of the two in "min")", "xyz"[i]));
  }
  return box;
}

Collider read_collider(Node collider) {
  const auto& sorts = declared<ColliderKeys>();
  const Key& sort = only_one(collider, {sorts.disk, sorts.cylinder, sorts.sphere, sorts.box});
  const Node given = collider[sort];
  if (&sort == &sorts.box) return read_box(given);

  const Vector center = given[declared<RoundKeys>().center].vector();
  const Number radius = given[declared<RoundKeys>().radius].number();
  if (&sort == &sorts.sphere) return Sphere{center, radius};
  if (&sort == &sorts.disk) {
    return Disk{center, given[declared<DiskKeys>().normal].direction(3), radius};
  }
  const auto& key = declared<CylinderKeys>();
  return Cylinder{center, given[key.axis].direction(3), radius, given[key.length].number()};
}

Probe read_probe(Node problem) {
  const auto& key = declared<ProbeKeys>();
  const Key& sort = only_one(problem, {key.point, key.segment});
  const Node given = problem[sort];
  return &sort == &key.point ? Probe{given.vector()} : Probe{given[0].vector(), given[1].vector()};
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("collider", &Instance::collider, type::object(declared<ColliderKeys>()), read_collider,
        "The shape that may be hit. Give one of these four.");
  k.keys(declared<ProbeKeys>(), &Instance::probe, read_probe);

  const auto has_t = [](const Instance& given) { return given.probe.end.has_value(); };
  const auto has_crossing = [](const Instance& given) { return given.disk() && given.probe.end; };
  const auto has_parts = [](const Instance& given) { return given.cylinder() && !given.probe.end; };
  const Shape three = shape_of<std::array<Number, 3>>();
  k.answer(&Answers::plane,
           {.points = 2,
            .ask = "Give the equation of the disk's plane, as $αx + βy + γz + δ = 0$.",
            .how = "You may write just $(α, β, γ, δ)$. Any multiple is correct.",
            .example = "7x - 11y + z + 40 = 0",
            .aliases = {"equation", "plane equation"}})
      .written_as(shape_of<std::array<Number, 4>>())
      .only_if("With a disk", &Instance::disk);
  k.answer(&Answers::t,
           {.points = 3,
            .ask = "Find the first $t$ from 0 to 1 at which $q(t) = (1 − t)a + tb$ is in the "
                   "collider or on its surface. Answer none if there is no such $t$.",
            .example = "9/17",
            .aliases = {"parameter", "first t", "entry"}})
      .only_if("With `segment` (for a disk, t is instead where the line meets its plane)", has_t);
  k.answer(&Answers::crossing,
           {.points = 1,
            .ask = "Find the point where the line through $a$ and $b$ meets the disk's plane. "
                   "Answer none unless there is exactly one such point.",
            .example = "(17, -5/2, 40)",
            .aliases = {"q", "q(t)", "intersection", "crossing point", "point"}})
      .written_as(three.or_else("none"))
      .only_if("With a disk and `segment`", has_crossing);
  k.answer(&Answers::parallel,
           {.points = 2,
            .ask = "Find the vector $v′$, the part of $v = q − p$ that is parallel to the axis.",
            .example = "(17, -5/2, 40)",
            .aliases = {"v'", "v′", "parallel part", "projection"}})
      .written_as(three)
      .only_if("With a cylinder and `point`", has_parts);
  k.answer(
       &Answers::perpendicular,
       {.points = 1,
        .ask = "Find the vector $v″$, the part of $v = q − p$ that is perpendicular to the axis.",
        .example = "(-9, 14, 3/8)",
        .aliases = {"v''", "v″", "perpendicular part", "perp"}})
      .written_as(three)
      .only_if("With a cylinder and `point`", has_parts);
  k.answer(&Answers::hit, {.points = 1,
                           .ask = "Is the collider hit? Touching counts as a hit.",
                           .aliases = {"hits", "inside", "collides", "intersects"}});

  return k.build({.solve = solve,
                  .explain = explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"hit-test", "Collisions",
          "Test a point or a segment against a disk, cylinder, sphere or box", example,
          once<declare>};
}

}  // namespace showwork::hit_test
