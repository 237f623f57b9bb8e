#include "kinds/shared/solids/keys.hpp"

namespace showwork::solids {
namespace {

struct CylinderKeys : RoundKeys {
  Key axis = required("axis", triple(), "The direction of its axis, of any length except 0.");
  Key length = required("length", type::number().at_least(0),
                        "The distance between its flat ends, the caps.");
};

struct BoxKeys : KeySet {
  Key min = required("min", triple(), "Its smallest x, y and z.");
  Key max = required("max", triple(), "Its largest x, y and z.");
};

Box read_box(Node given) {
  const auto& key = declared<BoxKeys>();
  Box box{given[key.min].vector(), given[key.max].vector()};
  for (std::size_t i = 0; i < box.min.size(); ++i) {
    given[key.max][i].require(
        box.min[i] <= box.max[i],
        R"(this is less than the {} of "min"; put the smaller of the two in "min")", "xyz"[i]);
  }
  return box;
}

}  // namespace

SolidKeys::SolidKeys()
    : cylinder(optional("cylinder", type::object(declared<CylinderKeys>()), "A solid cylinder.")),
      sphere(optional("sphere", type::object(declared<RoundKeys>()), "A solid ball.")),
      box(optional("box", type::object(declared<BoxKeys>()),
                   "A solid box whose edges are parallel to x, y and z.")) {}

Solid read_solid(Node object) {
  const auto& sorts = declared<SolidKeys>();
  const Key& sort = only_one(object, {sorts.cylinder, sorts.sphere, sorts.box});
  const Node given = object[sort];
  if (&sort == &sorts.box) return read_box(given);
  const Vector center = given[declared<RoundKeys>().center].vector();
  const Number radius = given[declared<RoundKeys>().radius].number();
  if (&sort == &sorts.sphere) return Sphere{center, radius};
  const auto& key = declared<CylinderKeys>();
  return Cylinder{center, given[key.axis].direction(3), radius, given[key.length].number()};
}

Record file_of(const Solid& solid) {
  if (const auto* box = std::get_if<Box>(&solid)) {
    return {{"box", Record{{"min", box->min}, {"max", box->max}}}};
  }
  if (const auto* s = std::get_if<Sphere>(&solid)) {
    return {{"sphere", Record{{"center", s->center}, {"radius", s->radius}}}};
  }
  const auto& [center, axis, radius, length] = std::get<Cylinder>(solid);
  const Record keys{{"center", center}, {"axis", axis}, {"radius", radius}, {"length", length}};
  return {{"cylinder", keys}};
}

}  // namespace showwork::solids
