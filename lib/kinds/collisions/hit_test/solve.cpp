#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

Outcome test_against(const Disk& disk, const Probe& probe) {
  PlaneTest found{.plane = plane_of(disk)};
  found.t = meeting(found.plane, probe);
  if (found.t) {
    if (*found.t >= 0 && *found.t <= 1) found.candidate = probe.at(*found.t);
  } else if (evaluate(found.plane, probe.start) == 0) {
    found.candidate = nearest_point(probe.start, probe.at(1), disk.center);
  }
  const bool hit = found.candidate && is_within(*found.candidate - disk.center, disk.radius);
  return {hit, found};
}

Outcome test_against(const Cone& cone, const Probe& probe) {
  const Vector v = probe.start - cone.apex;
  return {is_within(v, cone.range) && is_within_angle(cone, v)};
}

Outcome test_against(const Solid& solid, const Probe& probe) {
  if (probe.end) {
    solids::Passage passage = passage_through(solid, probe.start, probe.way());
    const Stretch on_segment = common(Stretch::between(0, 1), passage.on_line);
    return {.hit = !on_segment.is_empty(), .traversal = Traversal{std::move(passage), on_segment}};
  }
  const bool hit = locate(solid, probe.start) != solids::Location::outside;
  const auto* cylinder = std::get_if<Cylinder>(&solid);
  if (cylinder == nullptr) return {hit};
  return {.hit = hit, .split = split_along(probe.start - cylinder->center, cylinder->axis)};
}

}  // namespace

std::optional<Solid> as_solid(const Collider& collider) {
  if (const auto* box = std::get_if<Box>(&collider)) return *box;
  if (const auto* sphere = std::get_if<Sphere>(&collider)) return *sphere;
  if (const auto* cylinder = std::get_if<Cylinder>(&collider)) return *cylinder;
  return std::nullopt;
}

Outcome test(const Instance& instance) {
  return std::visit([&](const auto& collider) { return test_against(collider, instance.probe); },
                    instance.collider);
}

Vector plane_of(const Disk& disk) { return disk.normal.resized(4, -dot(disk.normal, disk.center)); }

Number evaluate(const Vector& plane, const Vector& point) {
  return dot(plane, point.resized(4, 1));
}

std::optional<Number> meeting(const Vector& plane, const Probe& probe) {
  const Number rate = dot(plane.resized(3), probe.way());
  if (rate == 0) return std::nullopt;
  return -evaluate(plane, probe.start) / rate;
}

/// By cos²θ = (1 + cos 2θ)/2, which is exact at more angles than the cosine is.
bool is_within_angle(const Cone& cone, const Vector& v) {
  const Vector u = cone.axis();
  const Number along = dot(v, u);
  const Number squared_cosine = (1 + cos_degrees(2 * cone.half_angle)) / 2;
  return along >= 0 && along * along >= squared_cosine * squared_length(v) * squared_length(u);
}

Vector center_of(const Collider& collider) {
  return std::visit(Overloaded{[](const Box& box) { return (box.min + box.max) / 2; },
                               [](const Cone& cone) { return cone.apex; },
                               [](const auto& round) { return round.center; }},
                    collider);
}

Answers solve(const Instance& instance) {
  const auto [hit, flat, parts, traversal] = test(instance);
  if (const Cone* cone = instance.cone()) {
    const Vector v = instance.probe.start - cone->apex;
    const auto angle = v.is_zero() ? std::nullopt : std::optional(angle_between(v, cone->axis()));
    return {.distance = length(v), .angle = angle, .hit = hit};
  }
  if (parts) {
    return {.parallel = parts->parallel, .perpendicular = parts->perpendicular, .hit = hit};
  }
  if (traversal && !hit) return {.t = std::nullopt, .hit = false};
  if (traversal) return {.t = traversal->on_segment.from.value(), .hit = true};
  if (!flat) return {.hit = hit};
  if (!instance.probe.end) return {.plane = flat->plane, .hit = hit};
  const auto crossing = flat->t ? std::optional(instance.probe.at(*flat->t)) : std::nullopt;
  return {.plane = flat->plane, .t = flat->t, .crossing = crossing, .hit = hit};
}

}  // namespace showwork::hit_test
