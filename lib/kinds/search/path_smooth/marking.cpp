#include "kinds/search/path_smooth/kind.hpp"

namespace showwork::path_smooth {
namespace {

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
    result.credit += standard.follow_through * std::max(followed - result.credit, Rational(0));
    return result;
  };
}

/// Why these are not the corners of a path along the links from the start to the goal.
std::optional<Fault> check_route(const Instance& instance, const Points& corners) {
  const Points& path = instance.path;
  if (corners.empty() || corners.front() != path.front() || corners.back() != path.back()) {
    return plain_fault("it does not lead from the path's first point to its last");
  }
  for (std::size_t i = 1; i < corners.size(); ++i) {
    if (!std::ranges::binary_search(instance.optimum->links.places, corners[i], lower)) {
      const Text corner = point_as_written(corners[i]);
      return plain_fault(compose("it turns at {}, which is not one of the points", corner));
    }
    if (const auto found = instance.sight().obstruction({corners[i - 1], corners[i]})) {
      return plain_fault(compose("the step from {} to {} {}", corners[i - 1], corners[i],
                                 instance.obstacles.describe(*found)));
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
    result.fault = check_route(instance, corners);
    if (result.fault) return result;
    const Number length = length_of(corners);
    const auto& [best, least] = instance.optimum->path;
    if (length == least) return Judgement();
    const Text why = compose("its length is {}, but the length of {} is {}", with_decimal(length),
                             shown(list_of(best), standard.shape), with_decimal(least));
    result.fault = Fault{.correction = why, .hint = "there is a shorter path"};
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
  for (Part* path : {&smoothed, &optimal}) allow_point_names(*path, instance.named_points());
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
  const auto add = [&](const char* id, const Text& explanation, auto next) {
    found.add(id, explanation, [&path, next] {
      const Points points = points_at(path, keep_by(path, next));
      return Answers{.smoothed = points, .length = length_of(points)};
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
  const auto seeing = [&path](auto sees) {
    return [&path, sees](std::size_t from) { return last_in_sight(path, from, sees); };
  };
  add("touching-blocks",
      "A line that only touches an obstacle was treated as blocked. A line may touch a corner or "
      "run along a side.",
      seeing([&](const Segment& line) { return sight.is_clear(line) && !sight.touches(line); }));
  add("through-shared-side",
      "A line passes between two obstacles that share a side. There is no gap between them.",
      seeing([&](const Segment& line) {
        const auto obstruction = sight.obstruction(line);
        return !obstruction || obstruction->neighbor.valid();
      }));
  add("kept-hidden-point",
      "This keeps the first point that is hidden. Keep the point before it instead.",
      [&](std::size_t at) {
        return std::min(last_in_sight(path, at, sight) + 1, path.size() - 1);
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
