#pragma once

#include "kinds/framework/toolkit.hpp"

// The Ramer-Douglas-Peucker algorithm, farthest point first.

namespace showwork::simplify {

/// What a point's distance is measured to. Only a wrong method measures straight up or down.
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

using Indices = std::vector<std::size_t>;

struct Answers {
  Answer<Indices, "added"> added;
  Answer<std::vector<Number>, "distances"> distances;
  Answer<std::vector<Point>, "simplified"> simplified;
};

/// "p3".
inline std::string label(std::size_t point) { return "p" + std::to_string(point); }
inline Text point_name(std::size_t point) { return name(label(point)); }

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

struct Simplification {
  std::vector<Deviation> added;
  std::optional<Deviation> farthest_dropped;
  Indices kept;
};

/// The points that are kept so far, at first the two ends.
class Outline {
 public:
  explicit Outline(const Instance& instance);

  bool keeps(std::size_t point) const { return farthest_after_.contains(point); }
  /// `point` must not be kept.
  Deviation deviation(std::size_t point) const;
  /// The farthest point, unless it is time to stop.
  std::optional<Deviation> next() const;
  /// `step` is what `deviation` or `next` gives now.
  void add(const Deviation& step);
  Simplification result() &&;

 private:
  struct Farther {
    bool highest_wins_ties;
    bool operator()(const Deviation& a, const Deviation& b) const;
  };

  Deviation measure(std::size_t point, std::size_t from, std::size_t to) const;
  void survey(std::size_t from, std::size_t to);

  const Instance& instance_;
  std::vector<Vector2<Ball>> rough_;
  /// For each kept point, the farthest of the points between it and the next.
  std::map<std::size_t, std::optional<Deviation>> farthest_after_;
  std::set<Deviation, Farther> queue_{Farther{instance_.highest_wins_ties}};
  std::vector<Deviation> added_;
};

Simplification simplified(const Instance& instance);
Answers answers_of(const Instance& instance, const Simplification& result);
/// Says which point is added at each step, and when the algorithm stops.
Text rule(const Instance& instance);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::simplify
