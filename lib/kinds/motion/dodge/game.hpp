#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/number/point.hpp"

namespace showwork::dodge {

namespace limits {
inline constexpr std::size_t missiles = 20'000;
/// The intervals that a sweep handles. One with long numbers or roots counts as several.
inline constexpr std::size_t intervals = 2'000'000;
inline constexpr std::size_t drawn_missiles = 20;
/// Of a student's path, unless it is the key's.
inline constexpr std::size_t own_corners = 50'000;
/// The corners of a path whose rounding is allowed for, and the missiles for follow-through.
inline constexpr std::size_t by_hand = 100;
}  // namespace limits

struct Interval {
  Number low;
  Number high;

  bool holds(const Number& value) const { return low <= value && value <= high; }
  Number size() const { return high - low; }
};

/// Closed, apart and ascending.
using Intervals = std::vector<Interval>;

/// A C-obstacle. It is open, as touching is no collision.
struct Rectangle {
  Interval t;
  Interval x;

  bool is_empty() const { return t.low >= t.high || x.low >= x.high; }
};

/// A configuration: the time, and where the robot's left end is.
struct Corner {
  Number t;
  Number x;

  bool operator==(const Corner&) const = default;
};

using Path = std::vector<Corner>;

/// The problem as it is posed.
struct Game {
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

/// The problem in the (t, x) plane.
struct Arena {
  Interval room;
  Number start;
  std::optional<Number> max_speed;
  /// One for each missile.
  std::vector<Rectangle> obstacles;

  /// The obstacles that some path could enter, by index, in the order that they begin.
  std::vector<std::size_t> threats() const;
  /// The first obstacle that holds the start.
  std::optional<std::size_t> blocker() const;
};

Arena arena_of(const Game& game);

/// A stretch of time in which no threat begins or ends.
struct Stage {
  Interval time;
  /// The threats that last through it, from left to right.
  std::vector<std::size_t> passing;
  /// What they leave of the room.
  Intervals gaps;
  /// Where the robot can be at its end.
  Intervals reach;
};

struct Sweep {
  /// Up to the end of the last threat, or to the first stage that the robot cannot get through.
  std::vector<Stage> stages;
  /// A safe one, which moves only when it must.
  std::optional<Path> path;
};

/// Throws Error past `limits::intervals`.
Sweep sweep(const Arena& arena);

/// The pieces of `places` that lie in `gap`.
Intervals within(const Intervals& places, const Interval& gap);

}  // namespace showwork::dodge
