#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::impact_time {

inline constexpr std::size_t most_halvings_drawn = 8;

struct ByAngle {
  /// From the ball's surface to the plane; negative if they overlap.
  Number gap;
  Number speed;
  /// The angle to the plane, in degrees; positive towards the plane.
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

/// The motion across the plane. Lengths are multiplied by the length of the normal, so that no
/// decision depends on a root.
struct Approach {
  /// The height of the centre, on the side where it starts.
  Number height;
  /// How fast the height falls.
  Number rate;
  Number radius;
  Number squared_normal = 1;

  /// The sign of the gap at that time, if the ball went on through the plane.
  int sign_of_gap(const Number& time) const;
  bool touches_at_once() const { return sign_of_gap(0) <= 0; }
  bool ever_touches() const { return touches_at_once() || rate > 0; }
  /// Whether `time` is at the first contact or after it.
  bool has_touched_by(const Number& time) const;
  bool has_touched_before(const Number& time) const;
  std::optional<Number> contact() const;

  // In the problem's own units.
  Number gap() const { return height / sqrt(squared_normal) - radius; }
  Number closing_speed() const { return rate / sqrt(squared_normal); }
};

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
  /// How many halvings make it no wider than `precision`.
  std::size_t count = 0;
  Number precision;
};

struct Instance {
  Motion motion;
  std::optional<Halving> halving;
};

struct Answers {
  Answer<std::optional<Number>, "time"> time;
  Answer<std::vector<Interval>, "intervals"> intervals;
  Answer<Number, "estimate"> estimate;
  std::vector<Warning> warnings;
};

Approach approach_of(const Motion& motion);
/// `intervals` and `estimate`, where `is_late` says which midpoints become the upper end.
Answers halve(Interval interval, std::size_t count, const Callback<bool(Number)>& is_late);
Answers halve(const Halving& halving, const Approach& approach);

/// "[0, 1]".
inline Text bracketed(const Interval& ends) { return compose("$[{}, {}]$", ends.low, ends.high); }
/// Sentences that say where halving starts, how it goes on and when it stops.
Text halving_rule(const Halving& halving);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::impact_time

template <>
struct showwork::AnswerType<showwork::impact_time::Interval> {
  static Shape shape() { return shape::interval(); }
  static Value to_value(const impact_time::Interval& ends) { return List{ends.low, ends.high}; }
  static impact_time::Interval from_value(const Value& value) {
    const auto [low, high] = value_as<std::array<Number, 2>>(value);
    return {low, high};
  }
};
