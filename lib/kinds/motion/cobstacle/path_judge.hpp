#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/lazy.hpp"
#include "kinds/motion/cobstacle/analysis.hpp"
#include "marking/judges/corners.hpp"
#include "marking/judges/judgement.hpp"

namespace showwork::cobstacle {

/// A Judge that holds a path to the free space itself, so that any shortest path is right.
class PathJudge {
 public:
  PathJudge(const Instance& instance, const Lazy<Analysis>& analysis);

  Judgement operator()(const Value& given, const Value& right, const Standard& standard) const;

  /// Those that take the robot from the start to the goal, of the two ways to read `path`: with its
  /// points moved to the corners that they round, and as it is written.
  std::vector<std::vector<Point>> legal_readings(const Value& path,
                                                 const Precision& precision) const;

 private:
  bool is_shortest(const Value& path, const Precision& precision) const;
  std::optional<Fault> illegality(std::span<const Point> corners) const;
  Text collision_on(const Segment& move) const;

  const Instance* instance_;
  Lazy<Analysis> analysis_;
  /// The ends, and every point that a shortest path could bend at.
  Lazy<Landmarks> landmarks_;
  Lazy<Value> other_side_;
};

}  // namespace showwork::cobstacle
