#include <fmt/core.h>

#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

Type triple() { return type::vector(3, 3); }

struct RoundKeys : KeySet {
  Key center = required("center", triple(), "Its centre.");
  Key radius = required("radius", type::number().at_least(0), "Its radius.");
};

struct DiskKeys : RoundKeys {
  Key normal = required("normal", triple(), "Perpendicular to it, and of any length but 0.");
};

struct CylinderKeys : RoundKeys {
  Key axis = required("axis", triple(), "The direction of its axis, of any length but 0.");
  Key length = required("length", type::number().at_least(0), "From one cap to the other.");
};

struct BoxKeys : KeySet {
  Key min = required("min", triple(), "Its least x, y and z.");
  Key max = required("max", triple(), "Its greatest x, y and z.");
};

struct ColliderKeys : KeySet {
  Key disk = optional("disk", type::object(declared<DiskKeys>()), "A flat disk.");
  Key cylinder = optional("cylinder", type::object(declared<CylinderKeys>()), "A solid cylinder.");
  Key sphere = optional("sphere", type::object(declared<RoundKeys>()), "A solid ball.");
  Key box = optional("box", type::object(declared<BoxKeys>()),
                     "A solid box whose edges are parallel to x, y and z.");
};

struct Keys : KeySet {
  Key collider = required("collider", type::object(declared<ColliderKeys>()),
                          "What may be hit: one of these four.");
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
  const auto& key = declared<Keys>();
  const Key& sort = only_one(problem, {key.point, key.segment});
  const Node given = problem[sort];
  return &sort == &key.point ? Probe{given.vector()} : Probe{given[0].vector(), given[1].vector()};
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  return {read_collider(problem[declared<Keys>().collider]), read_probe(problem)};
}

}  // namespace showwork::hit_test
