#include "kinds/collisions/impact_time/impact.hpp"

#include "core/number/functions.hpp"

namespace showwork::impact_time {
namespace {

/// The sign of the gap at that time, were the ball to go on through the plane.
int sign_of_gap(const Approach& approach, const Number& time) {
  const Number height = approach.height - approach.rate * time;
  if (approach.radius == 0) return height.sign();
  if (height < 0) return -1;
  return (height * height - approach.radius * approach.radius * approach.squared_normal).sign();
}

}  // namespace

bool Approach::touches_at_once() const { return sign_of_gap(*this, 0) <= 0; }

bool Approach::has_touched_by(const Number& time) const {
  return time >= 0 && (touches_at_once() || sign_of_gap(*this, time) <= 0);
}

bool Approach::has_touched_before(const Number& time) const {
  return time > 0 && (touches_at_once() || sign_of_gap(*this, time) < 0);
}

std::optional<Number> Approach::contact() const {
  if (touches_at_once()) return 0;
  if (rate <= 0) return std::nullopt;
  return (height - radius * sqrt(squared_normal)) / rate;
}

Number Approach::gap() const { return height / sqrt(squared_normal) - radius; }
Number Approach::closing_speed() const { return rate / sqrt(squared_normal); }

Approach approach_of(const Motion& motion) {
  if (const auto* given = std::get_if<ByAngle>(&motion)) {
    return {given->gap, given->speed * sin_degrees(given->angle)};
  }
  const auto& [center, radius, velocity, point, normal] = std::get<ByVectors>(motion);
  const Number height = dot(normal, center - point);
  const int side = height < 0 ? -1 : 1;
  return {side * height, -side * dot(normal, velocity), radius, squared_length(normal)};
}

std::vector<Interval> halve(const Halving& halving, const Approach& approach) {
  return halve(halving.start, halving.count,
               [&](const Number& time) { return approach.has_touched_by(time); });
}

Number estimate(const Interval& start, const std::vector<Interval>& intervals) {
  return (intervals.empty() ? start : intervals.back()).midpoint();
}

}  // namespace showwork::impact_time
