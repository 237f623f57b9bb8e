#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

constexpr Pen body_pen{.line = Line::thin, .fill = Fill::light};
constexpr Pen arrow_pen{.tint = Tint::blue, .arrow = true};
constexpr Pen found_pen{.line = Line::heavy, .tint = Tint::red};

View view_of(const Instance& instance, const Vector& way) {
  std::vector<Spot3> lines{spot3(way)};
  if (const Cone* cone = instance.cone()) return View(std::array{spot3(way), spot3(cone->axis())});
  if (const Disk* disk = instance.disk()) lines.push_back(spot3(disk->normal));
  if (const Cylinder* tube = instance.cylinder()) lines.push_back(spot3(tube->axis));
  return View(lines, std::span(lines).subspan(1));
}

void add_direction(Drawing& drawing, const View& view, const Spot3& from, const Spot3& step) {
  add_arrow(drawing, view(from), view(from + step), "u", arrow_pen);
}

void add_body(Drawing& drawing, const View& view, const Disk& disk) {
  const double r = disk.radius.to_double();
  drawing.region({view.circle(spot3(disk.center), spot3(disk.normal), r)}, body_pen);
  add_direction(drawing, view, spot3(disk.center), 1.2 * r * direction_of(spot3(disk.normal)));
}

void add_body(Drawing& drawing, const View& view, const Solid& solid) {
  add_solid(drawing, view, solid, body_pen);
  const auto* cylinder = std::get_if<Cylinder>(&solid);
  if (cylinder == nullptr) return;
  const Spot3 u = direction_of(spot3(cylinder->axis));
  add_direction(drawing, view, spot3(cylinder->center) + cylinder->length.to_double() / 2 * u,
                1.2 * cylinder->radius.to_double() * u);
}

/// The hull of the apex and of circles around the round end.
void add_body(Drawing& drawing, const View& view, const Cone& cone) {
  const double r = cone.range.to_double();
  const Spot3 apex = spot3(cone.apex);
  const Spot3 u = direction_of(spot3(cone.axis()));
  const auto circle = [&](double share) {
    const double angle = share * to_radians(cone.half_angle.to_double());
    return view.circle(apex + r * std::cos(angle) * u, u, r * std::sin(angle));
  };
  Spots places{view(apex)};
  for (int i = 1; i <= 10; ++i) append(places, circle(i / 10.0));
  const auto farthest = [&](const Spot& way) {
    return std::ranges::max(places, {}, [&](const Spot& place) { return dot(place, way); });
  };
  drawing.region({mapped(arc({}, 1, 0, 360), farthest)}, body_pen);
  drawing.region({circle(1)}, {Line::dotted});
  add_direction(drawing, view, apex, 1.25 * r * u);
}

Drawing collider_drawing(const Collider& collider, const View& view) {
  Drawing drawing;
  std::visit([&](const auto& body) { add_body(drawing, view, body); }, collider);
  if (!std::holds_alternative<Box>(collider)) add_point(drawing, view(center_of(collider)), "p");
  return drawing;
}

Drawing scene(const Instance& instance, const Outcome& outcome) {
  const auto& [collider, probe] = instance;
  const View view = view_of(instance, probe.end ? probe.way() : probe.start - center_of(collider));
  Drawing drawing = collider_drawing(collider, view);
  drawing.title = "In space";
  if (probe.way().is_zero()) {
    add_point(drawing, view(probe.start), probe.end ? "a = b" : "q", pens::hollow);
    if (instance.box() != nullptr && !probe.end) {
      const Vector foot{probe.start[0], probe.start[1], instance.box()->min[2]};
      drawing.line({view(probe.start), view(foot)}, {Line::dashed});
    }
    return drawing;
  }
  drawing.line({view(probe.start), view(*probe.end)});
  add_point(drawing, view(probe.start), "a");
  add_point(drawing, view(*probe.end), "b");
  if (outcome.traversal && outcome.hit) {
    const Stretch& inside = outcome.traversal->on_segment;
    const Spot entry = view(probe.at(inside.from.value()));
    drawing.line({entry, view(probe.at(inside.to.value()))}, found_pen);
    drawing.dot(entry, pens::hollow);
  }
  if (outcome.plane_test && outcome.plane_test->t) {
    const Number& t = *outcome.plane_test->t;
    if (t < -2 || t > 3) return drawing;
    const Spot q = view(probe.at(t));
    drawing.line({view(probe.at(std::clamp<Number>(t, 0, 1))), q}, {Line::dashed});
    add_point(drawing, q, "q", pens::hollow);
  } else if (outcome.plane_test && outcome.plane_test->candidate) {
    add_point(drawing, view(*outcome.plane_test->candidate), "q", pens::hollow);
  }
  return drawing;
}

Drawing face_on(const Disk& disk, const Vector& candidate) {
  const double r = disk.radius.to_double();
  const Spot q{length(candidate - disk.center).to_double(), 0};
  Drawing drawing;
  drawing.title = "In the disk's plane";
  drawing.disk({}, r, body_pen);
  drawing.line({{}, {0, r}}, {Line::thin});
  drawing.line({{}, q}, {Line::dashed});
  drawing.label_along({}, {0, r}, "r");
  add_point(drawing, {}, "p");
  add_point(drawing, q, "q", pens::hollow);
  return drawing;
}

Drawing cut_through(const Cylinder& cylinder, const Split& parts) {
  const double r = cylinder.radius.to_double();
  const double half = cylinder.length.to_double() / 2;
  const Spot foot{(dot(parts.parallel, cylinder.axis) / length(cylinder.axis)).to_double(), 0};
  const Spot q{foot.x, length(parts.perpendicular).to_double()};
  Drawing drawing;
  drawing.title = "Cut through the axis and q";
  drawing.region({{{-half, -r}, {half, -r}, {half, r}, {-half, r}}}, body_pen);
  drawing.line({{-half, 0}, {half, 0}}, {Line::dotted});
  const auto add_part = [&](const Spot& from, const Spot& to, const char* label) {
    if (from == to) return;
    drawing.line({from, to}, arrow_pen);
    drawing.label_along(from, to, label, {.tint = Tint::blue});
  };
  add_part({half, 0}, {half + 0.4 * std::max(half, r), 0}, "u");
  add_part({}, foot, "v′");
  add_part(foot, q, "v″");
  add_point(drawing, {}, "p");
  add_point(drawing, q, "q", pens::hollow);
  return drawing;
}

Drawing cut_through(const Cone& cone, const Vector& point) {
  const double r = cone.range.to_double();
  const double half = cone.half_angle.to_double();
  const Spot3 u = direction_of(spot3(cone.axis()));
  const Spot3 v = spot3(point - cone.apex);
  const Spot q{dot(v, u), size_of(cross(v, u))};
  Spots sector = arc({}, r, -half, half);
  sector.emplace_back();
  Drawing drawing;
  drawing.title = "Cut through the axis and q";
  drawing.region({sector}, body_pen);
  drawing.line({{}, {1.25 * r, 0}}, arrow_pen);
  drawing.line({{}, q}, {Line::dashed});
  add_point(drawing, {}, "p");
  add_point(drawing, q, "q", pens::hollow);
  drawing.label_near({1.25 * r, 0}, "u", {.tint = Tint::blue});
  mark_angle(drawing, {}, {r, 0}, sector.front(), "θ");
  if (q.y > 0) mark_angle(drawing, {}, 1.4 * Spot{r, 0}, 1.4 * q, "φ");
  return drawing;
}

/// A bar for each condition, over a little more than the segment.
Drawing timeline(const Collider& collider, const Traversal& traversal) {
  constexpr double pitch = 0.22;
  const Stretch window = Stretch::between(Rational(-1, 4), Rational(5, 4));
  Drawing drawing;
  drawing.title = "Where each condition holds";
  double y = 0;
  const auto add_bar = [&](const Stretch& stretch, const char* label, Pen pen) {
    y -= pitch;
    drawing.line({{-0.25, y}, {1.25, y}}, {Line::faint});
    drawing.label_at({-0.48, y}, label, {.small = true});
    const Stretch seen = common(window, stretch);
    if (seen.is_empty()) return;
    const Spot from{seen.from.value().to_double(), y};
    drawing.line({from, {seen.to.value().to_double(), y}}, pen);
    if (seen.is_instant()) drawing.dot(from);
  };
  const std::vector<const char*> names = condition_names(*as_solid(collider));
  for (std::size_t i = 0; i < names.size(); ++i) {
    add_bar(traversal.conditions[i], names[i], {Line::heavy});
  }
  add_bar(traversal.on_segment, "hit", found_pen);
  for (const double t : {0.0, 1.0}) {
    drawing.line({{t, -pitch / 2}, {t, y - pitch / 2}}, {Line::dashed});
    drawing.label_at({t, 0}, t == 0 ? "t = 0" : "t = 1", {.small = true});
  }
  return drawing;
}

}  // namespace

std::optional<Figure> question_figure(const Instance& instance) {
  const View view = view_of(instance, Vector::zero(3));
  Drawing drawing = collider_drawing(instance.collider, view);
  if (const Box* box = instance.box()) {
    add_point(drawing, view(box->min), coordinates(box->min));
    add_point(drawing, view(box->max), coordinates(box->max));
  }
  return if_legible({{drawing}, "The collider alone, with $z$ upwards."});
}

std::optional<Figure> solution_figure(const Instance& instance, const Outcome& outcome) {
  Figure figure{{scene(instance, outcome)},
                compose("The collider and the {}, with $z$ upwards.",
                        instance.probe.end ? "segment" : "point")};
  if (const auto& flat = outcome.plane_test; flat && flat->candidate) {
    figure.panels.push_back(face_on(*instance.disk(), *flat->candidate));
    figure.caption +=
        " The hollow dot $q$ is in the disk's plane. It is a hit if it is in the shaded circle.";
  } else if (flat && flat->t) {
    figure.caption += " The line meets the disk's plane outside the segment.";
  } else if (outcome.split) {
    figure.panels.push_back(cut_through(*instance.cylinder(), *outcome.split));
    figure.caption += " In the cut, the cylinder is the shaded rectangle, and its axis is dotted.";
  } else if (const Cone* cone = instance.cone()) {
    figure.panels.push_back(cut_through(*cone, instance.probe.start));
    figure.caption += " In the cut, the cone is the shaded sector.";
  } else if (outcome.traversal) {
    figure.panels.push_back(timeline(instance.collider, *outcome.traversal));
    figure.caption += " Each bar covers the values of $t$ for which one condition holds.";
    if (outcome.hit) figure.caption += " The thick line from the hollow dot is in the collider.";
  } else if (instance.box() != nullptr) {
    figure.caption += " The dashed line runs from $q$ to the level of the box's floor.";
  }
  if (figure.panels.size() == 1) figure.panels.front().title.clear();
  return if_legible(std::move(figure));
}

}  // namespace showwork::hit_test
