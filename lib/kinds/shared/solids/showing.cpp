#include "kinds/shared/solids/solids.hpp"

namespace showwork::solids {
namespace {

void add_body(Drawing& drawing, const View& view, const Cylinder& cylinder, Pen pen) {
  const double r = cylinder.radius.to_double();
  const Spot3 u = direction_of(spot3(cylinder.axis));
  const Spot3 center = spot3(cylinder.center);
  const Spot3 half = cylinder.length.to_double() / 2 * u;
  const Spot3 front = dot(u, view.toward_viewer()) < 0 ? center - half : center + half;
  const Spot3 back = 2 * center - front;
  const Spot3 side = r * direction_of(cross(u, view.toward_viewer()));
  const Spots wall{view(back + side), view(front + side), view(front - side), view(back - side)};
  drawing.region({view.circle(back, u, r)}, pen);
  drawing.region({wall}, {.line = Line::none, .fill = pen.fill, .tint = pen.tint});
  drawing.region({view.circle(front, u, r)}, pen);
  drawing.line({wall[0], wall[1]}, {pen.line, {}, pen.tint});
  drawing.line({wall[2], wall[3]}, {pen.line, {}, pen.tint});
  drawing.line({view(center - half), view(center + half)}, {Line::dotted, {}, pen.tint});
}

void add_body(Drawing& drawing, const View& view, const Sphere& sphere, Pen pen) {
  const double r = sphere.radius.to_double();
  drawing.disk(view(sphere.center), r, pen);
  drawing.region({view.circle(spot3(sphere.center), {0, 0, 1}, r)}, {Line::dotted, {}, pen.tint});
}

void add_body(Drawing& drawing, const View& view, const Box& box, Pen pen) {
  const Spot3 half = spot3((box.max - box.min) / 2);
  view.add_box(drawing, spot3(box.min) + half, {{{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}}},
               {.line = pen.line, .tint = pen.tint});
}

}  // namespace

Text described(const Solid& solid) {
  if (const auto* box = std::get_if<Box>(&solid)) {
    return compose("the solid axis-aligned box from {} to {}", box->min, box->max);
  }
  if (const auto* s = std::get_if<Sphere>(&solid)) {
    return compose("a solid sphere with centre $p = {}$ and radius $r = {}$", s->center, s->radius);
  }
  const auto& [center, axis, radius, length] = std::get<Cylinder>(solid);
  return compose(
      "a solid cylinder with centre $p = {}$, axis along $u = {}$, radius $r = {}$ and length "
      "$ℓ = {}$ from cap to cap",
      center, axis, radius, length);
}

std::vector<const char*> condition_names(const Solid& solid) {
  if (std::holds_alternative<Box>(solid)) return {"x", "y", "z"};
  if (std::holds_alternative<Cylinder>(solid)) return {"radius", "caps"};
  return {"radius"};
}

Text inequality(const Stretch& stretch) {
  if (!stretch.is_bounded()) return stretch.is_empty() ? "no $t$" : "every $t$";
  if (stretch.is_instant()) return compose("$t = {}$", stretch.from.value());
  return compose("${} ≤ t ≤ {}$", stretch.from.value(), stretch.to.value());
}

Text with_decimals(const Stretch& stretch) {
  const Number from = stretch.from.value();
  const Number to = stretch.to.value();
  const bool has_root = !from.surds().empty() || !to.surds().empty();
  if (!has_root || stretch.is_instant()) return inequality(stretch);
  return compose("{}, or about {} to {}", inequality(stretch), rounded(from), rounded(to));
}

void add_solid(Drawing& drawing, const View& view, const Solid& solid, Pen pen) {
  std::visit([&](const auto& shape) { add_body(drawing, view, shape, pen); }, solid);
}

}  // namespace showwork::solids
