#include "kinds/motion/cobstacle/path_judge.hpp"

#include <algorithm>
#include <cmath>

#include "kinds/motion/cobstacle/phrases.hpp"
#include "kinds/motion/cobstacle/values.hpp"
#include "marking/judges/judges.hpp"
#include "marking/judges/polygon_judges.hpp"
#include "math/geometry/convex.hpp"

namespace showwork::cobstacle {
namespace {

Landmarks landmarks_of(const FreeSpace& space, const Segment& trip) {
  std::vector<Point> points{trip.from, trip.to};
  for (const Blocker& blocker : space.blockers()) {
    std::ranges::copy_if(blocker.ring, std::back_inserter(points),
                         [&](const Point& corner) { return space.is_free(corner); });
  }
  return Landmarks(std::move(points));
}

/// Exact sums of many square roots are slow, and most paths are plainly too long without them.
bool has_length(std::span<const Point> corners, const Number& length) {
  double rough = 0;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    rough += std::sqrt(squared_length(corners[i] - corners[i - 1]).to_double());
  }
  if (rough > length.to_double() * (1 + 1e-9)) return false;
  Number rest = length;
  for (std::size_t i = 1; i < corners.size(); ++i) rest -= distance(corners[i - 1], corners[i]);
  return rest == 0;
}

}  // namespace

PathJudge::PathJudge(const Instance& instance, const Lazy<Analysis>& analysis)
    : instance_(&instance),
      analysis_(analysis),
      landmarks_([&instance, analysis] { return landmarks_of(*analysis->space, *instance.trip); }),
      other_side_([&instance] { return list_of(path_by_other_side(instance).value().corners); }) {}

Judgement PathJudge::operator()(const Value& given, const Value& right,
                                const Standard& standard) const {
  Judgement result = judge::polyline()(given, right, standard);
  if (result.is_right()) return result;
  // A path among the student's own C-obstacles has nothing to do with the true free space.
  const std::optional<Path>& key = analysis_->journey->path;
  if (!key || points_in(right) != key->corners) return result;
  if (is_shortest(given, standard.precision)) return {};

  result = {std::max(result.credit, judge::polyline()(given, *other_side_, standard).credit)};
  const Text shortest = compose("a shortest path is {}", shown(right, standard.shape));
  if (legal_readings(given, standard.precision).empty()) {
    result.fault = illegality(landmarks_->path_meant(points_in(given), standard.precision));
    result.fault->correction += "; " + shortest;
  } else {
    const Text hint = "the robot can go this way, but it is too long";
    result.credit = std::max(result.credit, Rational(1, 2));
    result.fault = {.correction = hint + "; " + shortest, .hint = hint};
  }
  return result;
}

std::vector<std::vector<Point>> PathJudge::legal_readings(const Value& path,
                                                          const Precision& precision) const {
  if (path.is_none()) return {};
  const std::vector<Point> written = points_in(path);
  std::vector<std::vector<Point>> readings{landmarks_->path_meant(written, precision), written};
  std::erase_if(readings, [&](const auto& corners) { return illegality(corners).has_value(); });
  return readings;
}

bool PathJudge::is_shortest(const Value& path, const Precision& precision) const {
  const std::optional<Path>& key = analysis_->journey->path;
  return key && std::ranges::any_of(legal_readings(path, precision), [&](const auto& corners) {
           return has_length(corners, key->length);
         });
}

std::optional<Fault> PathJudge::illegality(std::span<const Point> corners) const {
  const auto& [start, goal] = *instance_->trip;
  if (corners.empty() || corners.front() != start) return plain_fault("it must begin at the start");
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const Segment move{corners[i - 1], corners[i]};
    if (analysis_->space->is_free(move)) continue;
    return plain_fault(compose("on the way from {} to {}, {}", point_as_written(move.from),
                               point_as_written(move.to), collision_on(move)));
  }
  if (corners.back() != goal) return plain_fault("it must end at the goal");
  return std::nullopt;
}

Text PathJudge::collision_on(const Segment& move) const {
  const std::vector<Blocker>& blockers = analysis_->space->blockers();
  const auto entered = std::ranges::find_if(
      blockers, [&](const Blocker& blocker) { return enters(move, blocker.ring); });
  return collision(*instance_, {{entered == blockers.end() ? walls : entered->obstacle}});
}

}  // namespace showwork::cobstacle
