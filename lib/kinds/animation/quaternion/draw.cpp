#include <array>
#include <cmath>
#include <numbers>

#include "core/number/functions.hpp"
#include "kinds/animation/quaternion/kind.hpp"
#include "output/figure/marks.hpp"
#include "output/figure/view.hpp"

namespace showwork::quaternion {
namespace {

void add_arrow(Drawing& drawing, Spot tip, std::string label, Pen pen) {
  pen.arrow = true;
  drawing.line({{0, 0}, tip}, pen);
  drawing.label_near(tip, std::move(label));
}

/// The way of `from` about the axis, counterclockwise, until it comes to `to`.
Spots path_about(const Spot3& axis, const Spot3& from, const Spot3& to, const View& view) {
  constexpr int steps = 48;
  const Spot3 center = dot(from, axis) * axis;
  const Spot3 out = from - center;
  const Spot3 across = cross(axis, out);
  double whole = std::atan2(dot(to, across), dot(to, out));
  if (whole < 0) whole += 2 * std::numbers::pi;
  Spots path(steps + 1);
  for (int i = 0; i <= steps; ++i) {
    const double angle = whole * i / steps;
    path[i] = view(center + std::cos(angle) * out + std::sin(angle) * across);
  }
  return path;
}

bool is_visible(const Vector& vector) { return size_of(spot3(vector)) > 1e-9; }

Drawing with_axis(const Spot3& axis, const View& view) {
  Drawing drawing{};
  drawing.largest_unit = 70;
  view.add_axes(drawing, {}, 1.25);
  drawing.line({view(-1.1 * axis), view(1.5 * axis)}, {.line = Line::dashed, .arrow = true});
  drawing.label_near(view(1.5 * axis), "axis");
  return drawing;
}

/// A direction at 60° to the axis.
Vector slanted_to(const Vector& axis) {
  const Vector side = cross(axis, Vector::basis(3, are_parallel(axis, {0, 0, 1}) ? 0 : 2));
  return unit(axis) + sqrt(Number(3)) * unit(side);
}

}  // namespace

std::optional<Figure> axis_figure(const Vector& axis, const std::optional<Vector>& vector) {
  if (!is_visible(axis)) return std::nullopt;
  const bool has_vector = vector && is_visible(*vector);
  const Spot3 u = direction_of(spot3(axis));
  const Spot3 v = has_vector ? direction_of(spot3(*vector)) : u;
  const View view(std::array{u, v});
  Drawing drawing = with_axis(u, view);
  if (has_vector) add_arrow(drawing, view(v), "v", {});
  return Figure{{std::move(drawing)}, "The axis is dashed."};
}

std::optional<Figure> turn_figure(const Instance& instance, const Bearing& q) {
  const auto* given = std::get_if<AxisAngle>(&instance.source);
  const Vector axis = given != nullptr ? given->axis : vector_part(q.value());
  if (!is_visible(axis)) return std::nullopt;
  const Vector vector = instance.rotate ? *instance.rotate : slanted_to(axis);
  if (!is_visible(vector)) return std::nullopt;
  const Spot3 u = direction_of(spot3(axis));
  const Spot3 v = direction_of(spot3(vector));
  const Spot3 image = direction_of(spot3(*q.rotate(vector)));
  if (size_of(image - v) < 0.02) return std::nullopt;

  const View view(std::array{u, v, image}, std::span(&u, 1));
  const Spot3 center = dot(v, u) * u;
  const double sense = given != nullptr && given->angle.to_double() < 0 ? -1 : 1;
  Drawing drawing = with_axis(u, view);
  add_arrow(drawing, view(v), "v", {});
  drawing.region({view.circle(center, u, size_of(v - center))}, {.line = Line::dotted});
  drawing.line(path_about(sense * u, v, image, view), {.tint = Tint::blue, .arrow = true});
  drawing.dot(view(center), pens::hollow);
  add_arrow(drawing, view(image), "v′", {.line = Line::heavy, .tint = Tint::blue});
  return Figure{{std::move(drawing)},
                compose("The tip of {} $v$ goes round the dashed axis, on the dotted circle, until "
                        "it is the heavy arrow $v′$.",
                        instance.rotate ? "the vector" : "any vector")};
}

std::optional<Figure> slerp_figure(const Slerp& slerp) {
  const auto [from, to, t] = slerp.shortened();
  const double angle = angle_between(from, to).to_double();
  const double reached = t.to_double() * angle;
  if (angle < 5 || std::abs(reached) >= 360) return std::nullopt;
  const auto at = [](double degrees) { return arc({0, 0}, 1, degrees, degrees).front(); };

  Drawing drawing{};
  drawing.largest_unit = 75;
  drawing.disk({0, 0}, 1, {.line = Line::dotted});
  drawing.line(arc({0, 0}, 1, 0, angle));
  const bool at_start = reached == 0;
  const bool at_end = reached == angle;
  add_arrow(drawing, at(0), at_start ? "q = q₀" : "q₀", {});
  add_arrow(drawing, at(angle), at_end ? "q = q₁" : "q₁", {});
  add_arrow(drawing, at(angle + 180), "−q₁", {.line = Line::dashed, .tint = Tint::grey});
  if (!at_start && !at_end) {
    add_arrow(drawing, at(reached), "q", {.line = Line::heavy, .tint = Tint::blue});
  }
  return Figure{{std::move(drawing)},
                "The plane of the two ends, with its circle of unit quaternions dotted. The solid "
                "arc is the short way; the dashed $−q₁$ is the same rotation as $q₁$."};
}

}  // namespace showwork::quaternion
