#include <algorithm>

#include "core/base/overloaded.hpp"
#include "core/number/functions.hpp"
#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

int sign_of_root_term(const Bound& x) { return x.radicand == 0 ? 0 : x.factor.sign(); }
Number square_of_root_term(const Bound& x) { return x.factor * x.factor * x.radicand; }

int sign_of_bound(const Bound& x) {
  const int first = x.base.sign();
  const int second = sign_of_root_term(x);
  if (first * second >= 0) return first != 0 ? first : second;
  return first * (x.base * x.base - square_of_root_term(x)).sign();
}

/// |offset + t·way|² − radius².
Quadratic excess_over(const Number& radius, const Vector& offset, const Vector& way) {
  return {squared_length(way), 2 * dot(offset, way), squared_length(offset) - radius * radius};
}

Outcome traverse(std::vector<Stretch> conditions, std::optional<Quadratic> radial = {}) {
  if (radial) conditions.insert(conditions.begin(), radial->where_not_positive());
  Stretch on_line = Stretch::all_or_nothing(true);
  for (const Stretch& condition : conditions) on_line = common(on_line, condition);
  const Stretch on_segment = common(Stretch::between(0, 1), on_line);
  return {.hit = !on_segment.is_empty(),
          .traversal = Traversal{std::move(conditions), std::move(radial), on_line, on_segment}};
}

/// Where |(offset + t·way)·u| ≤ |u|·ℓ/2.
Stretch between_caps(const Cylinder& cylinder, const Vector& offset, const Vector& way) {
  const Vector& u = cylinder.axis;
  const Number half = cylinder.length / 2;
  const Number rate = dot(way, u);
  if (rate == 0) return Stretch::all_or_nothing(is_within(projection(offset, u), half));
  const Number middle = -dot(offset, u) / rate;
  const Number factor = half / abs(rate);
  return {Stretch::Sort::bounded,
          {middle, -factor, squared_length(u)},
          {middle, factor, squared_length(u)}};
}

Outcome test_against(const Disk& disk, const Probe& probe) {
  PlaneTest found{.plane = plane_of(disk)};
  found.t = meeting(found.plane, probe);
  if (found.t) {
    if (*found.t >= 0 && *found.t <= 1) found.candidate = probe.at(*found.t);
  } else if (evaluate(found.plane, probe.start) == 0) {
    found.candidate = nearest_point(probe.start, probe.at(1), disk.center);
  }
  const bool hit = found.candidate && is_within(*found.candidate - disk.center, disk.radius);
  return {.hit = hit, .plane_test = std::move(found)};
}

Outcome test_against(const Cylinder& cylinder, const Probe& probe) {
  const Vector offset = probe.start - cylinder.center;
  const Split parts = split_along(offset, cylinder.axis);
  if (!probe.end) return {.hit = holds(cylinder, parts), .split = parts};
  const Vector drift = split_along(probe.way(), cylinder.axis).perpendicular;
  return traverse({between_caps(cylinder, offset, probe.way())},
                  excess_over(cylinder.radius, parts.perpendicular, drift));
}

Outcome test_against(const Sphere& sphere, const Probe& probe) {
  const Vector offset = probe.start - sphere.center;
  if (!probe.end) return {.hit = is_within(offset, sphere.radius)};
  return traverse({}, excess_over(sphere.radius, offset, probe.way()));
}

Outcome test_against(const Box& box, const Probe& probe) {
  const Vector low = box.min - probe.start;
  const Vector high = box.max - probe.start;
  const Vector way = probe.way();
  std::vector<Stretch> slabs(way.size());
  for (std::size_t i = 0; i < slabs.size(); ++i) {
    slabs[i] = way[i] == 0 ? Stretch::all_or_nothing(low[i] <= 0 && high[i] >= 0)
                           : Stretch::between(low[i] / way[i], high[i] / way[i]);
  }
  if (!probe.end) return {.hit = std::ranges::none_of(slabs, &Stretch::is_empty)};
  return traverse(std::move(slabs));
}

}  // namespace

Number Bound::value() const { return factor == 0 ? base : base + factor * sqrt(radicand); }

std::weak_ordering compare(const Bound& a, const Bound& b) {
  const Number x = a.value();
  const Number y = b.value();
  if (x.is_exact() && y.is_exact()) return x <=> y;

  // With b's root alone on the right, the two sides compare as their squares do.
  const Bound left{a.base - b.base, a.factor, a.radicand};
  const int sign = sign_of_bound(left);
  if (sign == 0 || sign != sign_of_root_term(b)) return sign <=> sign_of_root_term(b);
  const Bound excess{left.base * left.base + square_of_root_term(a) - square_of_root_term(b),
                     2 * left.base * a.factor, a.radicand};
  return sign * sign_of_bound(excess) <=> 0;
}

Stretch Stretch::between(const Number& one, const Number& other) {
  return {Sort::bounded, {std::min(one, other)}, {std::max(one, other)}};
}

Stretch common(const Stretch& a, const Stretch& b) {
  if (a.is_empty() || b.sort == Stretch::Sort::always) return a;
  if (b.is_empty() || a.sort == Stretch::Sort::always) return b;
  const Bound& from = std::is_gt(compare(b.from, a.from)) ? b.from : a.from;
  const Bound& to = std::is_lt(compare(b.to, a.to)) ? b.to : a.to;
  return std::is_gt(compare(from, to)) ? Stretch() : Stretch{Stretch::Sort::bounded, from, to};
}

Stretch Quadratic::where_not_positive() const {
  if (a == 0) return Stretch::all_or_nothing(c <= 0);
  const Number radicand = discriminant();
  if (radicand < 0) return {};
  const Number factor = 1 / (2 * a);
  return {
      Stretch::Sort::bounded, {-b * factor, -factor, radicand}, {-b * factor, factor, radicand}};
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

Split split_along(const Vector& vector, const Vector& axis) {
  const Vector parallel = projection(vector, axis);
  return {parallel, vector - parallel};
}

bool is_within(const Vector& offset, const Number& reach) {
  return squared_length(offset) <= reach * reach;
}

bool holds(const Cylinder& cylinder, const Split& offset) {
  return is_within(offset.parallel, cylinder.length / 2) &&
         is_within(offset.perpendicular, cylinder.radius);
}

Vector center_of(const Collider& collider) {
  return std::visit(Overloaded{[](const Box& box) { return (box.min + box.max) / 2; },
                               [](const auto& round) { return round.center; }},
                    collider);
}

Answers solve(const Instance& instance) {
  const auto [hit, flat, parts, traversal] = test(instance);
  if (parts) {
    return {.parallel = parts->parallel, .perpendicular = parts->perpendicular, .hit = hit};
  }
  if (traversal) {
    return {.t = hit ? std::optional(traversal->on_segment.from.value()) : std::nullopt,
            .hit = hit};
  }
  if (!flat) return {.hit = hit};
  if (!instance.probe.end) return {.plane = flat->plane, .hit = hit};
  const auto crossing = flat->t ? std::optional(instance.probe.at(*flat->t)) : std::nullopt;
  return {.plane = flat->plane, .t = flat->t, .crossing = crossing, .hit = hit};
}

}  // namespace showwork::hit_test
