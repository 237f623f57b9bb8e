#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

using solids::triple;

struct DiskKeys : solids::RoundKeys {
  Key normal =
      required("normal", triple(), "A vector perpendicular to the disk, of any length except 0.");
};

struct ConeKeys : KeySet {
  Key apex = required("apex", triple(), "Its tip.");
  Key toward = required("toward", triple(), "Any other point on its axis, in front of the apex.");
  Key half_angle = required("half_angle", type::degrees(type::number().at_least(0)),
                            "The angle from its axis to its side, in degrees. It is less than 90.");
  Key range = required("range", type::number().at_least(0),
                       "How far it reaches from the apex. Its far end is round.");
};

struct ColliderKeys : solids::SolidKeys {
  Key disk = optional("disk", type::object(declared<DiskKeys>()), "A flat disk.");
  Key cone = optional("cone", type::object(declared<ConeKeys>()),
                      "A solid cone, such as a field of view. It is tested against a point.");
};

struct ProbeKeys : KeySet {
  Key point = optional("point", triple(), "The point to test.");
  Key segment = optional("segment", type::tuple({triple(), triple()}),
                         "Instead of `point`: the ends of the segment to test, at t = 0 and 1.");
};

Collider read_collider(Node collider) {
  const auto& sorts = declared<ColliderKeys>();
  const Key& sort =
      only_one(collider, {sorts.disk, sorts.cylinder, sorts.sphere, sorts.box, sorts.cone});
  const Node given = collider[sort];
  if (&sort == &sorts.cone) {
    const auto& key = declared<ConeKeys>();
    Cone cone{given[key.apex].vector(), given[key.toward].vector(), given[key.half_angle].number(),
              given[key.range].number()};
    given[key.toward].require(!cone.axis().is_zero(),
                              "this is the apex itself; give another point on the cone's axis");
    if (cone.half_angle < 90) return cone;
    given[key.half_angle].fail("this must be less than 90; it is half of the cone's whole angle");
  }
  if (&sort == &sorts.disk) {
    const auto& key = declared<DiskKeys>();
    return Disk{given[key.center].vector(), given[key.normal].direction(3),
                given[key.radius].number()};
  }
  return std::visit([](const auto& one) -> Collider { return one; }, solids::read_solid(collider));
}

Probe read_probe(Node problem, const ProbeKeys& key) {
  const Key& sort = only_one(problem, {key.point, key.segment});
  const Node given = problem[sort];
  return &sort == &key.point ? Probe{given.vector()} : Probe{given[0].vector(), given[1].vector()};
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("collider", &Instance::collider, type::object(declared<ColliderKeys>()), read_collider,
        "The shape that may be hit. Give one of these five.");
  k.keys(&Instance::probe, read_probe);
  k.then([](Node problem, const Instance& instance) {
    if (instance.cone() == nullptr || !instance.probe.end) return;
    problem.fail_at(declared<ProbeKeys>().segment,
                    R"(a cone is tested only against a point; give "point" instead)");
  });

  const auto has_t = [](const Instance& given) { return given.probe.end.has_value(); };
  const auto has_crossing = [](const Instance& given) { return given.disk() && given.probe.end; };
  const Shape three = shape_of<std::array<Number, 3>>();
  k.answer(&Answers::plane, 2, "Give the equation of the disk's plane, as $αx + βy + γz + δ = 0$.",
           "7x - 11y + z + 40 = 0", {"equation", "plane equation"})
      .how("You may write just $(α, β, γ, δ)$. Any multiple is correct.")
      .written_as(shape_of<std::array<Number, 4>>())
      .only_if("With a disk", &Instance::disk);
  k.answer(&Answers::t, 3,
           "Find the first $t$ from 0 to 1 at which $q(t) = (1 − t)a + tb$ is in the "
           "collider or on its surface. Answer none if there is no such $t$.",
           "9/17", {"parameter", "first t", "entry"})
      .only_if("With `segment` (for a disk, t is instead where the line meets its plane)", has_t);
  k.answer(&Answers::crossing, 1,
           "Find the point where the line through $a$ and $b$ meets the disk's plane. "
           "Answer none unless there is exactly one such point.",
           "(17, -5/2, 40)", {"q", "q(t)", "intersection", "crossing point", "point"})
      .written_as(three.or_else("none"))
      .only_if("With a disk and `segment`", has_crossing);
  k.answers_if("With a cylinder and `point`",
               [](const Instance& given) { return given.cylinder() && !given.probe.end; });
  k.answer(&Answers::parallel, 2,
           "Find the vector $v′$, the part of $v = q − p$ that is parallel to the axis.",
           "(17, -5/2, 40)", {"v'", "v′", "parallel part", "projection"})
      .written_as(three);
  k.answer(&Answers::perpendicular, 1,
           "Find the vector $v″$, the part of $v = q − p$ that is perpendicular to the axis.",
           "(-9, 14, 3/8)", {"v''", "v″", "perpendicular part", "perp"})
      .written_as(three);
  k.answers_if("With a cone", &Instance::cone);
  k.answer(&Answers::distance, 2, "Find the distance from the apex to $q$.", "41.5",
           {"d", "dist", "length"});
  k.answer(&Answers::angle, 3,
           "Find the angle at the apex between the axis and $q$, in "
           "degrees. Answer none if $q$ is the apex.",
           "171.25", {"φ", "phi"})
      .called("Angle in degrees");
  k.answers_always();
  k.answer(&Answers::hit, 1, "Is the collider hit? Touching counts as a hit.", {},
           {"hits", "inside", "collides", "intersects"});
  return k.build(generator());
}

}  // namespace showwork::hit_test
