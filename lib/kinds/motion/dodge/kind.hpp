#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::dodge {

struct Interval {
  Number low;
  Number high;

  bool holds(const Number& value) const { return low <= value && value <= high; }
  Number size() const { return high - low; }
};

/// A configuration: the time, and where the robot's left end is.
struct Corner {
  Number t;
  Number x;

  bool operator==(const Corner&) const = default;
};

/// The most corners or missiles that a student is expected to work through. Some marking is slow,
/// and is done only up to this size.
inline constexpr std::size_t most_by_hand = 100;

/// Closed, disjoint and in ascending order.
using Intervals = std::vector<Interval>;

/// A C-obstacle. It is open, because touching is not a collision.
struct Rectangle {
  Interval t;
  Interval x;

  bool is_empty() const { return t.low >= t.high || x.low >= x.high; }
  static constexpr std::tuple fields{field("t", &Rectangle::t), field("x", &Rectangle::x)};
};

using Rectangles = std::vector<Rectangle>;
using Path = std::vector<Corner>;

/// Whether `test(from, to)` holds for some leg.
bool any_leg(const Path& path, auto test) {
  return std::ranges::adjacent_find(path, test) != path.end();
}

struct Instance {
  Interval range;
  /// Their lower ends at time 0.
  std::vector<RealPoint> missiles;
  Number robot_length;
  Number missile_length;
  Number fall_speed;
  Number start;
  std::optional<Number> max_speed;

  /// Where the robot's left end may be.
  Interval room() const { return {range.low, range.high - robot_length}; }
};

struct Answers {
  Answer<Rectangles, "cobstacles"> cobstacles;
  Answer<bool, "winnable"> winnable;
  Answer<std::optional<Path>, "path"> path;
  std::vector<Warning> warnings;
};

/// The problem in the (t, x) plane.
struct Arena {
  Interval room;
  Number start;
  std::optional<Number> max_speed;
  Rectangles obstacles;  // One for each missile.

  /// The obstacles that some path could enter, by index, in the order that they begin.
  std::vector<std::size_t> threats() const;
};

Arena arena_of(const Instance& instance);

/// A period of time in which no threat begins or ends.
struct Stage {
  Interval time;
  /// The threats that last through it, from left to right.
  std::vector<std::size_t> passing;
  /// The parts of the room that they leave free.
  Intervals gaps;
  /// Where the robot can be at its end.
  Intervals reach;
};

struct Sweep {
  /// Up to the end of the last threat, or to the first stage that the robot cannot get through.
  std::vector<Stage> stages;
  /// A safe path, which moves only when it must.
  std::optional<Path> path;
};

/// May throw TooMuchWork.
Sweep sweep(const Arena& arena);

/// The pieces of `places` that lie in `gap`.
Intervals within(const Intervals& places, const Interval& gap);

/// Says whether a student's path is safe. It may leave out the start, and after its last corner
/// the robot stands still.
class Referee {
 public:
  explicit Referee(Arena arena);

  const Arena& arena() const { return arena_; }
  /// The first thing wrong with it, unless it is a safe path or a rounding of one.
  std::optional<Fault> objection(Path path, const Precision& precision) const;

 private:
  using Hit = std::pair<Number, std::size_t>;  // The time, and the missile.

  std::optional<Hit> first_hit(const Corner& from, const Corner& to) const;
  /// Whether a leg goes forward, within the room and the speed limit, and is not hit.
  bool allows(const Corner& from, const Corner& to) const;
  Corner end_of_wait(const Corner& last) const;
  /// For a leg that is not allowed.
  Fault fault_of(const Corner& from, const Corner& to) const;
  Path readings(const Corner& written, const Precision& precision) const;
  bool is_rounded_safe_path(const Path& path, const Precision& precision) const;

  Arena arena_;
  std::vector<std::size_t> threats_;
  /// For each of `threats_`, the latest time that it or an earlier one ends.
  std::vector<Number> clear_after_;
  // The values that a rounded number most likely means, in ascending order.
  std::vector<Number> times_;
  std::vector<Number> places_;
};

Answers answers_of(const Instance& instance, const Arena& arena, const Sweep& found);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
/// Says how C-obstacles and paths are drawn in a report.
void illustrate(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::dodge

template <>
struct showwork::AnswerType<showwork::dodge::Interval> {
  static Shape shape() { return shape::point(); }
  static Value to_value(const dodge::Interval& ends) { return List{ends.low, ends.high}; }
  /// A student may write either end first.
  static dodge::Interval from_value(const Value& value) {
    const auto [one, other] = value_as<RealPoint>(value);
    return {std::min(one, other), std::max(one, other)};
  }
};

template <>
struct showwork::AnswerType<showwork::dodge::Corner> {
  static Shape shape() { return shape::point(); }
  static Value to_value(const dodge::Corner& corner) { return List{corner.t, corner.x}; }
  static dodge::Corner from_value(const Value& value) {
    const auto [t, x] = value_as<RealPoint>(value);
    return {t, x};
  }
};
