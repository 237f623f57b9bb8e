#include "kinds/collisions/impact_time/kind.hpp"

namespace showwork::impact_time {
namespace {

/// The sign of the gap at that time, if the ball went on through the plane.
int sign_of_gap(const Approach& approach, const Number& time) {
  const Number height = approach.height - approach.rate * time;
  if (approach.radius == 0) return height.sign();
  if (height < 0) return -1;
  return (height * height - approach.radius * approach.radius * approach.squared_normal).sign();
}

/// Why halving cannot find the contact; empty if it can.
Text why_missed(const Interval& start, const Approach& approach) {
  if (!approach.ever_touches()) return "The ball never touches the plane";
  if (approach.has_touched_before(start.low)) return "The contact comes before the interval";
  return approach.has_touched_by(start.high) ? Text() : "The contact comes after the interval";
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

Answers halve(Interval interval, std::size_t count, const std::function<bool(Number)>& is_late) {
  std::vector<Interval> intervals(count);
  for (Interval& next : intervals) next = interval = interval.half(is_late(interval.midpoint()));
  return {.intervals = std::move(intervals), .estimate = interval.midpoint()};
}

Answers halve(const Halving& halving, const Approach& approach) {
  return halve(halving.start, halving.count, std::bind_front(&Approach::has_touched_by, approach));
}

Answers solve(const Instance& instance) {
  const auto& [motion, halving] = instance;
  const Approach approach = approach_of(motion);
  Answers answers = halving ? halve(*halving, approach) : Answers();
  answers.time = approach.contact();
  if (const Text reason = halving ? why_missed(halving->start, approach) : ""; !reason.empty()) {
    answers.warnings.push_back(
        {"contact-outside-interval", compose("{}, so halving {} only approaches one of its ends. "
                                             "The estimate is not a time of contact.",
                                             reason, bracketed(halving->start))});
  }
  return answers;
}

}  // namespace showwork::impact_time
