#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/number/linear.hpp"

namespace showwork::impact_time {

struct ByAngle {
  /// From the ball's surface to the plane; negative if they overlap.
  Number gap;
  Number speed;
  /// To the plane, in degrees; positive towards it.
  Number angle;
  /// It makes no difference, but a question may give it to see whether the student knows that.
  std::optional<Number> radius;
};

struct ByVectors {
  Vector center;
  Number radius;
  Vector velocity;
  Vector point;
  Vector normal;
};

using Motion = std::variant<ByAngle, ByVectors>;

/// The motion across the plane. Lengths are multiplied by that of the normal, so that no root
/// takes part in a decision.
struct Approach {
  /// Of the centre, on the side where it starts.
  Number height;
  /// How fast that falls.
  Number rate;
  Number radius;
  Number squared_normal = 1;

  /// An approach that makes contact at that time, which is at least 0.
  static Approach ending_at(const Number& time) { return {time, 1}; }

  bool touches_at_once() const;
  bool ever_touches() const { return touches_at_once() || rate > 0; }
  /// Whether `time` is at the first contact or after it.
  bool has_touched_by(const Number& time) const;
  bool has_touched_before(const Number& time) const;
  std::optional<Number> contact() const;

  // In the problem's own units.
  Number gap() const;
  Number closing_speed() const;
};

Approach approach_of(const Motion& motion);

struct Interval {
  Number low;
  Number high;

  Number width() const { return high - low; }
  Number midpoint() const { return (low + high) / 2; }
  Interval half(bool earlier) const {
    return earlier ? Interval{low, midpoint()} : Interval{midpoint(), high};
  }
};

struct Halving {
  Interval start;
  /// How many it takes to be no wider than `precision`.
  std::size_t count = 0;
  Number precision;
};

/// The interval after each halving, where `is_late` says which midpoints become the upper end.
template <class IsLate>
std::vector<Interval> halve(Interval interval, std::size_t count, IsLate is_late) {
  std::vector<Interval> intervals(count);
  for (Interval& next : intervals) next = interval = interval.half(is_late(interval.midpoint()));
  return intervals;
}

std::vector<Interval> halve(const Halving& halving, const Approach& approach);

/// The midpoint of the last of them, or of `start` if there is none.
Number estimate(const Interval& start, const std::vector<Interval>& intervals);

struct Instance {
  Motion motion;
  std::optional<Halving> halving;
};

}  // namespace showwork::impact_time
