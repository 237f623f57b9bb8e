#include "kinds/collisions/impact_time/kind.hpp"

namespace showwork::impact_time {

int Approach::sign_of_gap(const Number& time) const {
  const Number then = height - rate * time;
  if (radius == 0) return then.sign();
  return then < 0 ? -1 : (then * then - radius * radius * squared_normal).sign();
}

bool Approach::has_touched_by(const Number& time) const {
  return time >= 0 && (touches_at_once() || sign_of_gap(time) <= 0);
}

bool Approach::has_touched_before(const Number& time) const {
  return time > 0 && (touches_at_once() || sign_of_gap(time) < 0);
}

std::optional<Number> Approach::contact() const {
  if (touches_at_once()) return 0;
  if (rate <= 0) return std::nullopt;
  return (height - radius * sqrt(squared_normal)) / rate;
}

Approach approach_of(const Motion& motion) {
  if (const auto* given = std::get_if<ByAngle>(&motion)) {
    return {given->gap, given->speed * sin_degrees(given->angle)};
  }
  const auto& [center, radius, velocity, point, normal] = std::get<ByVectors>(motion);
  const Number height = dot(normal, center - point);
  const int side = height < 0 ? -1 : 1;
  return {side * height, -side * dot(normal, velocity), radius, squared_length(normal)};
}

Answers halve(Interval interval, std::size_t count, const Callback<bool(Number)>& is_late) {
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
  if (!halving) return answers;
  Text reason = "The contact comes after the interval";
  if (!approach.ever_touches()) {
    reason = "The ball never touches the plane";
  } else if (approach.has_touched_before(halving->start.low)) {
    reason = "The contact comes before the interval";
  } else if (approach.has_touched_by(halving->start.high)) {
    return answers;
  }
  warn(answers, "contact-outside-interval",
       "{}, so halving {} only approaches one of its ends. The estimate is not a time of contact.",
       reason, bracketed(halving->start));
  return answers;
}

}  // namespace showwork::impact_time
