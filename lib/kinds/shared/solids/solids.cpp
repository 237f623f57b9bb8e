#include "kinds/shared/solids/solids.hpp"

namespace showwork::solids {
namespace {

/// |offset + t·way|² − radius².
Quadratic excess_over(const Number& radius, const Vector& offset, const Vector& way) {
  return {squared_length(way), 2 * dot(offset, way), squared_length(offset) - radius * radius};
}

/// Where t is within factor·√radicand of `middle`.
Stretch around(const Number& middle, const Number& factor, const Number& radicand) {
  return {Stretch::Sort::bounded, {middle, -factor, radicand}, {middle, factor, radicand}};
}

/// Where |(offset + t·way)·u| ≤ |u|·ℓ/2.
Stretch between_caps(const Cylinder& cylinder, const Vector& offset, const Vector& way) {
  const Vector& u = cylinder.axis;
  const Number half = cylinder.length / 2;
  const Number rate = dot(way, u);
  if (rate == 0) return Stretch::all_or_nothing(is_within(projection(offset, u), half));
  return around(-dot(offset, u) / rate, half / abs(rate), squared_length(u));
}

Passage conditions_of(const Cylinder& cylinder, const Vector& origin, const Vector& way) {
  const Vector offset = origin - cylinder.center;
  const Quadratic radial =
      excess_over(cylinder.radius, split_along(offset, cylinder.axis).perpendicular,
                  split_along(way, cylinder.axis).perpendicular);
  return {{radial.where_not_positive(), between_caps(cylinder, offset, way)}, radial};
}

Passage conditions_of(const Sphere& sphere, const Vector& origin, const Vector& way) {
  const Quadratic radial = excess_over(sphere.radius, origin - sphere.center, way);
  return {{radial.where_not_positive()}, radial};
}

Passage conditions_of(const Box& box, const Vector& origin, const Vector& way) {
  const Vector low = box.min - origin;
  const Vector high = box.max - origin;
  return {mapped(way, [&](const Number& rate, std::size_t i) {
    return rate == 0 ? Stretch::all_or_nothing(low[i] <= 0 && high[i] >= 0)
                     : Stretch::between(low[i] / rate, high[i] / rate);
  })};
}

Location at_most(const Number& value, const Number& bound) {
  const std::weak_ordering order = value <=> bound;
  if (std::is_eq(order)) return Location::surface;
  return std::is_lt(order) ? Location::inside : Location::outside;
}

Location within(const Vector& offset, const Number& reach) {
  return at_most(squared_length(offset), reach * reach);
}

Location location_in(const Cylinder& cylinder, const Vector& point) {
  const auto [along, across] = split_along(point - cylinder.center, cylinder.axis);
  return std::min(within(along, cylinder.length / 2), within(across, cylinder.radius));
}

Location location_in(const Sphere& sphere, const Vector& point) {
  return within(point - sphere.center, sphere.radius);
}

Location location_in(const Box& box, const Vector& point) {
  Location least = Location::inside;
  for (std::size_t i = 0; i < point.size(); ++i) {
    least = std::min({least, at_most(box.min[i], point[i]), at_most(point[i], box.max[i])});
  }
  return least;
}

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

Stretch Stretch::between(const Number& one, const Number& other) {
  return {Sort::bounded, {std::min(one, other)}, {std::max(one, other)}};
}

Stretch common(const Stretch& a, const Stretch& b) {
  if (a.is_empty() || b.sort == Stretch::Sort::always) return a;
  if (b.is_empty() || a.sort == Stretch::Sort::always) return b;
  const NestedRoot& from = std::is_gt(compare(b.from, a.from)) ? b.from : a.from;
  const NestedRoot& to = std::is_lt(compare(b.to, a.to)) ? b.to : a.to;
  return std::is_gt(compare(from, to)) ? Stretch() : Stretch{Stretch::Sort::bounded, from, to};
}

Stretch Quadratic::where_not_positive() const {
  if (a == 0) return Stretch::all_or_nothing(c <= 0);
  const Number factor = 1 / (2 * a);
  return discriminant() < 0 ? Stretch() : around(-b * factor, factor, discriminant());
}

Split split_along(const Vector& vector, const Vector& axis) {
  const Vector parallel = projection(vector, axis);
  return {parallel, vector - parallel};
}

bool is_within(const Vector& offset, const Number& reach) {
  return within(offset, reach) != Location::outside;
}

Passage passage_through(const Solid& solid, const Vector& origin, const Vector& way) {
  Passage passage =
      std::visit([&](const auto& shape) { return conditions_of(shape, origin, way); }, solid);
  passage.on_line = std::accumulate(passage.conditions.begin(), passage.conditions.end(),
                                    Stretch::all_or_nothing(true), common);
  return passage;
}

Location locate(const Solid& solid, const Vector& point) {
  return std::visit([&](const auto& shape) { return location_in(shape, point); }, solid);
}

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
