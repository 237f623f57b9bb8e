
#include "kinds/search/path_smooth/kind.hpp"
#include "marking/judges/corners.hpp"
#include "marking/judges/polygon_judges.hpp"

namespace showwork::path_smooth {
namespace {

ByName<Point> named_points(const Instance& instance) {
  ByName<Point> named;
  const auto add = [&](const Points& points, std::string (*label)(std::size_t)) {
    for (std::size_t i = 0; i < points.size(); ++i) named.push_back({label(i), points[i]});
  };
  add(instance.path, path_label);
  add(instance.waypoints, waypoint_label);
  return named;
}

/// The positions of the student's points in the path, up to the first that is not further along it.
Kept positions_of(const Points& path, const Value& given, const Precision& precision) {
  Kept kept;
  auto next = path.begin();
  for (const Value& written : given.list()) {
    next = std::find_if(next, path.end(), [&](const Point& point) {
      return precision.accepts(written[0].number(), point.x) &&
             precision.accepts(written[1].number(), point.y);
    });
    if (next == path.end()) break;
    kept.push_back(static_cast<std::size_t>(next++ - path.begin()));
  }
  return kept;
}

/// Judges it as a path, with follow-through for each right step from the student's own last point.
Judge smoothing_judge(const Instance& instance) {
  return [&instance](const Value& given, const Value& right, const Standard& standard) {
    Judgement result = judge::path()(given, right, standard);
    const std::size_t most = std::max(given.list().size(), right.list().size());
    // A copy of the whole path has such steps by chance.
    if (!result.fault || most > right.list().size() + 1 || most < 2) return result;
    const Kept kept = positions_of(instance.path, given, standard.precision);
    if (kept.empty() || kept.front() != 0) return result;
    std::size_t sound = 0;
    for (std::size_t i = 1; i < kept.size(); ++i) {
      if (kept[i] == last_in_sight(instance.path, kept[i - 1], instance.sight())) ++sound;
    }
    // At least one step is the error.
    const Rational followed = Rational(std::min(sound, most - 2)) / (most - 1);
    if (followed > result.credit) {
      result.credit += standard.follow_through * (followed - result.credit);
    }
    return result;
  };
}

/// Why these are not the corners of a path along the links from the start to the goal.
std::optional<Text> check_route(const Instance& instance, const Points& corners) {
  if (corners.empty() || corners.front() != instance.path.front() ||
      corners.back() != instance.path.back()) {
    return "it does not lead from the path's first point to its last";
  }
  const Points& places = instance.optimum->links.places.items();
  for (std::size_t i = 1; i < corners.size(); ++i) {
    if (!std::ranges::binary_search(places, corners[i], lower)) {
      return compose("it turns at {}, which is not one of the points",
                     point_as_written(corners[i]));
    }
    if (const auto found = instance.sight().obstruction({corners[i - 1], corners[i]})) {
      return compose("the step from {} to {} {}", corners[i - 1], corners[i],
                     instance.obstacles.describe(*found));
    }
  }
  return std::nullopt;
}

/// Any shortest path is right. Any other earns a share for the steps that it shares with the key.
Judge optimum_judge(const Instance& instance, const Landmarks& places) {
  return [&instance, places](const Value& given, const Value& right, const Standard& standard) {
    Judgement result = judge::polyline()(given, right, standard);
    if (!result.fault) return result;
    const Points corners = places.path_meant(points_in(given), standard.precision);
    result.first_error.reset();
    if (const auto reason = check_route(instance, corners)) {
      result.fault = Fault{.correction = *reason, .hint = *reason};
      return result;
    }
    const Number length = length_of(corners);
    const Path& best = instance.optimum->path;
    if (length == best.length) return Judgement();
    result.fault =
        Fault{.correction =
                  compose("its length is {}, but the length of {} is {}", with_decimal(length),
                          shown(list_of(best.corners), standard.shape), with_decimal(best.length)),
              .hint = "there is a shorter path"};
    return result;
  };
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const Points places = places_among(instance.path, instance.waypoints);
  const Ends ends{instance.path.front(), instance.path.back()};
  rubric.conventions = {sight_rule()};
  Part& smoothed = rubric[&Answers::smoothed];
  Part& optimal = rubric[&Answers::optimal];
  for (Part* path : {&smoothed, &optimal}) allow_point_names(*path, named_points(instance));
  smoothed.judge = smoothing_judge(instance);
  optimal.judge = optimum_judge(instance, Landmarks(places));
  follow_own_length(rubric[&Answers::length], smoothed, ends, places);
  follow_own_length(rubric[&Answers::optimal_length], optimal, ends, places);
  smoothed.illustrate = optimal.illustrate = drawn_on_question(instance, polyline_strokes);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Points& path = instance.path;
  const Sight& sight = instance.sight();
  // Each of these four smooths the path with another rule for the next point to keep.
  const auto add = [&](std::string id, Text explanation,
                       std::function<std::size_t(std::size_t)> next) {
    found.add(std::move(id), std::move(explanation), [&path, next = std::move(next)] {
      const Points points = points_at(path, keep_by(path, next));
      return std::vector{Answers{.smoothed = points, .length = length_of(points)}};
    });
  };
  add("farthest-visible",
      "This keeps the farthest point that can be seen. The greedy method stops at the first hidden "
      "point, even if a later point can be seen.",
      [&](std::size_t from) {
        std::size_t last = path.size() - 1;
        while (last > from + 1 && !sight.is_clear({path[from], path[last]})) --last;
        return last;
      });
  add("touching-blocks",
      "A line that only touches an obstacle was treated as blocked. A line may touch a corner or "
      "run along a side.",
      [&](std::size_t from) {
        return last_in_sight(path, from, [&](const Segment& line) {
          return sight.is_clear(line) && !sight.touches(line);
        });
      });
  add("through-shared-side",
      "A line passes between two obstacles that share a side. There is no gap between them.",
      [&](std::size_t from) {
        return last_in_sight(path, from, [&](const Segment& line) {
          const auto obstruction = sight.obstruction(line);
          return !obstruction || obstruction->neighbor.valid();
        });
      });
  add("kept-hidden-point",
      "This keeps the first point that is hidden. Keep the point before it instead.",
      [&](std::size_t from) {
        return std::min(last_in_sight(path, from, sight) + 1, path.size() - 1);
      });

  const Answers right = solve(instance);
  found.add(
      "smoothed-as-optimal",
      "This is the result of greedy smoothing, which is not always shortest. Search all the links.",
      Answers{.optimal = *right.smoothed, .optimal_length = *right.length});
  found.add("links-counted-twice", "Each link was counted from both of its ends.",
            Answers{.links = 2 * *right.links});
}

}  // namespace showwork::path_smooth
