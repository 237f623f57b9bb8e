#include <algorithm>

#include "kinds/search/path_smooth/kind.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"
#include "marking/judges/corners.hpp"
#include "marking/judges/polygon_judges.hpp"

namespace showwork::path_smooth {
namespace {

/// Reads a path by its points' names, `v0 -> v3 -> w1`, which their coordinates may follow.
class LabelReader {
 public:
  explicit LabelReader(const Instance& instance) {
    std::vector<std::string> labels;
    const auto add = [&](const Points& points, std::string (*label)(std::size_t)) {
      for (std::size_t i = 0; i < points.size(); ++i) {
        places_[labels.emplace_back(label(i))] = points[i];
      }
    };
    add(instance.path, path_label);
    add(instance.waypoints, waypoint_label);
    names_ = {"point", std::move(labels)};
  }

  std::optional<Value> operator()(std::string_view text, const Lexicon& lexicon) const {
    text = inside_brackets(text).value_or(text);
    const auto points = attempt([&] {
      return text.find('(') == nowhere ? by_names(text) : with_coordinates(text, lexicon);
    });
    return points && !points->empty() ? std::optional<Value>(*points) : std::nullopt;
  }

 private:
  List by_names(std::string_view text) const {
    return list_of(names_.read_all(text), [&](const std::string& one) { return places_.at(one); });
  }

  List with_coordinates(std::string_view text, const Lexicon& lexicon) const {
    return list_of(split_loose(text, ">,;\n"), [&](std::string_view piece) {
      const std::size_t bracket = piece.find('(');
      Value place = places_.at(names_.read(strip(piece.substr(0, bracket), "=:")));
      if (bracket != nowhere &&
          read_value(piece.substr(bracket), shape::point(), lexicon) != place) {
        throw Misreading(piece, "the name and the coordinates differ");
      }
      return place;
    });
  }

  std::map<std::string, Point> places_;
  Vocabulary names_;
};

Value without_repeats(const Value& points) {
  List list = points.list();
  list.erase(std::ranges::unique(list).begin(), list.end());
  return list;
}

/// The positions in the path that the student's points stand for, as far as they go along it.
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

/// As a path; but a step that the method takes from the student's own last point follows through.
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
      if (kept[i] == last_in_sight(instance.path, kept[i - 1], instance.sight)) ++sound;
    }
    // One step at least is the slip.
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
    if (const auto found = instance.sight.obstruction({corners[i - 1], corners[i]})) {
      return compose("the step from {} to {} {}", corners[i - 1], corners[i],
                     describe(instance, *found));
    }
  }
  return std::nullopt;
}

/// Any shortest path is right; any other earns a share for the steps that it has of the key's.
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
                  compose("its length is {}, but that of {} is {}", with_decimal(length),
                          shown(list_of(best.corners), standard.shape), with_decimal(best.length)),
              .hint = "there is a shorter path"};
    return result;
  };
}

/// The length of the student's own path, if that turns, and only at the problem's points.
Follow own_length(const Instance& instance, const Landmarks& places, const char* part) {
  const auto meant = [places](const Record& own) {
    const Value& path = own[0].value;
    return path.is_none() ? Points() : places.path_meant(points_in(path), {});
  };
  return {{part},
          [meant](const Record& own) { return Value(length_of(meant(own))); },
          [&instance, places, meant](const Record& own) {
            const Points corners = meant(own);
            const auto is_place = [&](const Point& point) {
              return !places.matching(point, {}).empty();
            };
            return corners.size() > 2 && corners.size() <= limits::points &&
                   corners.front() == instance.path.front() &&
                   corners.back() == instance.path.back() && std::ranges::all_of(corners, is_place);
          }};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const Landmarks places(places_among(instance.path, instance.waypoints));
  const OwnReader by_labels = LabelReader(instance);
  constexpr std::string_view path_example = "(20, 30) -> (25, 31) -> (27, 38)";
  return {.parts = {{.name = "smoothed",
                     .points = 4,
                     .ask = "The points that greedy smoothing keeps, in order, by their "
                            "coordinates or their names.",
                     .example = path_example,
                     .aliases = {"smoothed path", "greedy", "greedy path", "kept"},
                     .read = by_labels,
                     .tidy = without_repeats,
                     .judge = smoothing_judge(instance)},
                    {.name = "length",
                     .points = 1,
                     .ask = "The length of the smoothed path.",
                     .example = "40 + 3*sqrt(7)",
                     .aliases = {"smoothed length", "greedy length"},
                     .follows = {own_length(instance, places, "smoothed")}},
                    {.name = "original_length",
                     .ask = "The length of the given path.",
                     .example = "71.25",
                     .aliases = {"original", "given length"}},
                    {.name = "optimal",
                     .points = 3,
                     .ask = "A shortest path along the links between points that see each other.",
                     .example = path_example,
                     .aliases = {"optimal path", "shortest", "shortest path"},
                     .read = by_labels,
                     .tidy = without_repeats,
                     .judge = optimum_judge(instance, places)},
                    {.name = "optimal_length",
                     .points = 1,
                     .ask = "The length of a shortest path along the links.",
                     .example = "30 + 2*sqrt(7)",
                     .aliases = {"shortest length"},
                     .follows = {own_length(instance, places, "optimal")}},
                    {.name = "links",
                     .ask = "The number of pairs of points that see each other.",
                     .example = "120",
                     .aliases = {"link count", "number of links"}}},
          .conventions = {sight_rule()}};
}

}  // namespace showwork::path_smooth
