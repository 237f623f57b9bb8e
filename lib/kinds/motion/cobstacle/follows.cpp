#include "kinds/motion/cobstacle/follows.hpp"

#include <algorithm>

#include "kinds/motion/cobstacle/limits.hpp"
#include "kinds/motion/cobstacle/own_work.hpp"
#include "kinds/motion/cobstacle/values.hpp"
#include "marking/judges/polygon_judges.hpp"

namespace showwork::cobstacle {
namespace {

using Derive = std::function<std::optional<Value>(const Instance& own)>;

/// For a Follow whose `derive` gives nothing from what is no attempt.
bool unguarded(const Record& /*own*/) { return true; }

/// Nothing, if an end is blocked or the straight way is free: that takes no finding.
std::optional<Value> journey_answer(const Instance& own, std::string_view part) {
  const Journey journey = travel(free_space_of(own), *own.trip);
  if (!journey.visibility) return std::nullopt;
  if (part == "reachable") return journey.path.has_value();
  if (!journey.path) return Value();
  return part == "path" ? Value(list_of(journey.path->corners)) : Value(journey.path->length);
}

std::optional<Value> other_path(const Instance& own) {
  const std::optional<Path> path = path_by_other_side(own);
  if (!path || path->corners.size() <= 2) return std::nullopt;
  return list_of(path->corners);
}

std::optional<Value> collisions(const Instance& own) {
  const FreeSpace space = free_space_of(own);
  return list_of(*own.queries, [&](const Point& query) { return !space.is_free(query); });
}

std::optional<Value> area_left(const Instance& own) {
  return area(difference({&*own.workspace, 1}, own.obstacles));
}

/// The ways to work out `collides`, `reachable`, `path` or `length` among obstacles.
std::vector<Derive> motion_methods(const std::string& part) {
  if (part == "collides") return {collisions};
  std::vector<Derive> methods{[part](const Instance& own) { return journey_answer(own, part); }};
  if (part == "path") methods.emplace_back(other_path);
  return methods;
}

Follow from_robot(const Instance& instance, Derive derive) {
  return {{"reflected"},
          [&instance, derive = std::move(derive)](const Record& own) {
            const auto changed = with_own_robot(instance, own.front().value);
            return changed ? derive(*changed) : std::nullopt;
          },
          unguarded};
}

Follow from_outlines(const Instance& instance, const Lazy<Analysis>& analysis, Derive derive) {
  return {{"cobstacles", "inside"},
          [&instance, analysis, derive = std::move(derive)](const Record& own) {
            const auto changed = with_own_outlines(instance, *analysis, own);
            return changed ? derive(*changed) : std::nullopt;
          },
          unguarded};
}

Value right_polygons(const Instance& instance, const Analysis& analysis, std::string_view part) {
  if (part == "reflected") return polygon_value(analysis.reflection);
  if (part == "cobstacles") return cobstacles_value(instance, analysis.cobstacles);
  return list_of(analysis.confinement->inside, polygon_value);
}

bool is_right_when_rounded(const Member& given, const Member& right) {
  const Shape polygon = shape::polygon();
  const auto by = [&](const Judge& judge, const Shape& shape) {
    return judge(given.value, right.value, {shape, Precision(), 1}).is_right();
  };
  if (right.key == "reflected") return by(judge::polygon(), polygon);
  if (right.key == "inside") return by(judge::regions(), shape::list(polygon));
  return by(judge::entries(judge::polygon()), shape::map(polygon));
}

/// The same but for what rounded corners can do to a path or to its length.
bool is_nearly(const Value& a, const Value& b) {
  if (a.content().index() != b.content().index()) return false;
  if (std::holds_alternative<Number>(a.content())) {
    return abs(a.number() - b.number()) <= Rational(1, 20);
  }
  if (!std::holds_alternative<List>(a.content())) return a == b;
  return std::ranges::equal(a.list(), b.list(), is_nearly);
}

/// `follow`, kept from excusing one who misses an exact fit. Even the right outlines do not show
/// such a fit, and rounding can close it. So an answer unlike the key's follows only if an error in
/// the polygons is its cause.
Follow minding_exact_fits(Follow follow, const Instance& instance, const Lazy<Analysis>& analysis,
                          const Derive& method) {
  const Lazy<Record> right([&instance, analysis, parts = follow.from] {
    Record polygons;
    for (const std::string& part : parts) {
      if (part == "inside" && !instance.workspace) continue;
      polygons.push_back({part, right_polygons(instance, *analysis, part)});
    }
    return polygons;
  });
  const auto derive = follow.derive;
  const Lazy<std::optional<Value>> from_right([derive, right] { return derive(*right); });
  const Lazy<std::optional<Value>> key([&instance, method] { return method(instance); });
  follow.derive = [derive, right, from_right, key](const Record& own) -> std::optional<Value> {
    std::optional<Value> answer = derive(own);
    if (!answer || (*key && is_nearly(*answer, **key))) return answer;
    if (std::ranges::equal(own, *right, is_right_when_rounded)) return std::nullopt;
    return answer == *from_right ? std::nullopt : answer;
  };
  return follow;
}

std::optional<Value> length_value(std::span<const Point> corners) {
  if (corners.size() > limits::own_corners) return std::nullopt;
  Number total;
  for (std::size_t i = 1; i < corners.size(); ++i) total += distance(corners[i - 1], corners[i]);
  return total;
}

std::optional<Value> length_as_written(const Record& own) {
  const Value& path = *find(own, "path");
  return path.is_none() ? std::nullopt : length_value(points_in(path));
}

}  // namespace

void follow_polygons(Part& part, const Instance& instance, const Lazy<Analysis>& analysis) {
  if (part.name == "reflected") return;
  if (part.name == "cobstacles" || part.name == "inside" || part.name == "free_area") {
    part.follows.push_back(from_robot(instance, [name = part.name](const Instance& own) {
      return std::optional(outline_answer(own, name));
    }));
    if (part.name == "free_area") {
      part.follows.push_back(from_outlines(instance, analysis, area_left));
    }
    return;
  }
  for (const Derive& method : motion_methods(part.name)) {
    for (const Follow& follow :
         {from_outlines(instance, analysis, method), from_robot(instance, method)}) {
      part.follows.push_back(minding_exact_fits(follow, instance, analysis, method));
    }
  }
}

void follow_path(Part& length, const PathJudge& paths) {
  const auto is_legal = [paths](const Record& own) {
    return !paths.legal_readings(own.front().value, {}).empty();
  };
  const auto length_meant = [paths](const Record& own) {
    return length_value(paths.legal_readings(own.front().value, {}).front());
  };
  length.follows = {{{"path"}, length_meant, is_legal},
                    {{"path"}, length_as_written, is_legal},
                    {{"path"}, length_as_written}};
}

}  // namespace showwork::cobstacle
