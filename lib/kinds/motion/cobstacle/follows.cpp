#include "kinds/motion/cobstacle/follows.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "kinds/motion/cobstacle/own_work.hpp"
#include "kinds/motion/cobstacle/values.hpp"
#include "marking/polygon_judges.hpp"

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

bool is_outline(std::string_view part) { return part == "cobstacles" || part == "inside"; }

/// The ways to work out `part`, which is no outline, among obstacles.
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
  return analysis.confinement ? list_of(analysis.confinement->inside, polygon_value) : List();
}

bool is_right_when_rounded(std::string_view part, const Value& given, const Value& right) {
  const Shape polygon = shape::polygon();
  const auto by = [&](const Judge& judge, const Shape& shape) {
    return judge(given, right, {shape, Precision(), 1}).is_right();
  };
  if (part == "reflected") return by(judge::polygon(), polygon);
  if (part == "inside") return by(judge::regions(), shape::list(polygon));
  return by(judge::entries(judge::polygon()), shape::map(polygon));
}

/// Whether any number in it could be a rounded one.
bool has_fraction(const Value& value) {
  if (const auto* number = std::get_if<Number>(&value.content())) {
    return !number->rational().is_integer();
  }
  if (const auto* list = std::get_if<List>(&value.content())) {
    return std::ranges::any_of(*list, has_fraction);
  }
  return !value.is_none() && std::ranges::any_of(value.record(), has_fraction, &Member::value);
}

/// What `follow` gives, if the polygons that it starts from are right but rounded.
std::optional<Value> carried_on(const Follow& follow, const Instance& instance,
                                const Lazy<Analysis>& analysis, const Record& given) {
  const auto may_be_rounded = [&](const std::string& part) {
    const Value* theirs = find(given, part);
    return theirs != nullptr && has_fraction(*theirs);
  };
  if (std::ranges::none_of(follow.from, may_be_rounded)) return std::nullopt;
  Record own;
  for (const std::string& part : follow.from) {
    const Value right = right_polygons(instance, *analysis, part);
    const Value* theirs = find(given, part);
    if (theirs != nullptr && !is_right_when_rounded(part, *theirs, right)) return std::nullopt;
    own.push_back({part, theirs == nullptr ? right : *theirs});
  }
  try {
    return follow.derive(own);
  } catch (const Error&) {
    return std::nullopt;  // It passes a limit.
  }
}

void allow_rounding(Part& part, const Instance& instance, const Lazy<Analysis>& analysis) {
  part.right_answers = [&instance, analysis, name = part.name, follows = part.follows](
                           const Value& key, const Record& given) {
    std::vector answers{key};
    if (*find(given, name) == key) return answers;
    for (const Follow& follow : follows) {
      if (auto answer = carried_on(follow, instance, analysis, given)) {
        answers.push_back(*std::move(answer));
      }
    }
    return answers;
  };
}

std::optional<Value> length_value(std::span<const Point> corners) {
  const auto length = length_of(corners);
  return length ? std::optional<Value>(*length) : std::nullopt;
}

std::optional<Value> length_as_written(const Record& own) {
  const Value& path = *find(own, "path");
  return path.is_none() ? std::nullopt : length_value(points_in(path));
}

}  // namespace

void follow_polygons(Part& part, const Instance& instance, const Lazy<Analysis>& analysis) {
  if (part.name == "reflected") return;
  if (is_outline(part.name) || part.name == "free_area") {
    part.follows.push_back(from_robot(instance, [name = part.name](const Instance& own) {
      return std::optional(outline_answer(own, name));
    }));
    if (!is_outline(part.name)) {
      part.follows.push_back(from_outlines(instance, analysis, area_left));
    }
    allow_rounding(part, instance, analysis);
    return;
  }
  for (const Derive& method : motion_methods(part.name)) {
    part.follows.push_back(from_outlines(instance, analysis, method));
    part.follows.push_back(from_robot(instance, method));
  }
}

void follow_path(Part& length, const PathJudge& paths) {
  const auto is_legal = [paths](const Record& own) {
    return !paths.legal_readings(own.front().value, {}).empty();
  };
  const auto length_meant = [paths](const Record& own) {
    return length_value(paths.legal_readings(own.front().value, {}).front());
  };
  length.follows.insert(length.follows.begin(), {{{"path"}, length_meant, is_legal},
                                                 {{"path"}, length_as_written, is_legal},
                                                 {{"path"}, length_as_written}});
  length.right_answers = [paths](const Value& key, const Record& given) {
    std::vector answers{key};
    const Value* path = find(given, "path");
    if (path == nullptr || !has_fraction(*path) || !paths.is_shortest(*path, {})) return answers;
    if (auto rounded = length_as_written(given)) answers.push_back(*std::move(rounded));
    return answers;
  };
}

}  // namespace showwork::cobstacle
