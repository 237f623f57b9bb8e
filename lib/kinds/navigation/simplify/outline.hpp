#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/number/ball.hpp"
#include "math/geometry/predicates.hpp"

// The Ramer-Douglas-Peucker algorithm, farthest point first.

namespace showwork::simplify {

namespace limits {
inline constexpr std::size_t points = 100'000;
/// Distances measured in floating point. An exact one counts as many.
inline constexpr std::size_t effort = 100'000'000;
}  // namespace limits

/// What a point's distance is taken to. Only a wrong method measures straight up or down.
enum class Measure { segment, line, vertical };

struct Instance {
  std::vector<Point> points;
  /// Without it, `keep` says when to stop.
  std::optional<Number> epsilon;
  std::size_t keep = 0;
  Measure measure = Measure::segment;
  // For wrong methods.
  bool highest_wins_ties = false;
  bool adds_at_epsilon = false;

  std::size_t last() const { return points.size() - 1; }
};

/// How far a point is from the segment that spans it. All three are indices.
struct Deviation {
  std::size_t point;
  std::size_t from;
  std::size_t to;
  Rational squared;

  Number distance() const { return sqrt(Number(squared)); }
};

/// Where the distance of `point` is measured to.
Point foot(const Point& point, const Segment& span, Measure measure);

/// The points that are kept so far, at first the two ends.
class Outline {
 public:
  explicit Outline(const Instance& instance);

  bool keeps(std::size_t point) const { return farthest_after_.contains(point); }
  std::vector<std::size_t> kept() const;
  /// Of a point that is not kept.
  Deviation deviation(std::size_t point) const;
  /// None if all are kept.
  std::optional<Deviation> farthest() const;
  /// The farthest, unless it is time to stop.
  std::optional<Deviation> next() const;
  /// Whether the limit on effort has been passed, so that those two are no longer known.
  bool is_exhausted() const { return effort_ > limits::effort; }

  /// `point` must not be kept yet.
  void add(std::size_t point);

 private:
  struct Farther {
    bool highest_wins_ties;
    bool operator()(const Deviation& a, const Deviation& b) const;
  };

  Deviation measure(std::size_t point, std::size_t from, std::size_t to) const;
  void survey(std::size_t from, std::size_t to);

  const Instance& instance_;
  std::vector<Vector2<Ball>> rough_;
  /// For each kept point, the farthest of those between it and the next.
  std::map<std::size_t, std::optional<Deviation>> farthest_after_;
  std::set<Deviation, Farther> queue_;
  std::size_t effort_ = 0;
  std::size_t exact_effort_;
};

struct Simplification {
  std::vector<Deviation> added;
  std::optional<Deviation> farthest_dropped;
  std::vector<std::size_t> kept;
};

/// Throws Error past the limit on effort.
Simplification simplified(const Instance& instance);

/// What comes of adding just these, in this order. Nothing if one cannot be added.
std::optional<Simplification> adding(const Instance& instance,
                                     const std::vector<std::size_t>& points);

}  // namespace showwork::simplify
