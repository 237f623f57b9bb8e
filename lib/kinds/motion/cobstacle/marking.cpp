
#include "kinds/motion/cobstacle/explain.hpp"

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

/// Exact sums of many square roots are slow, and most paths are clearly too long without them.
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

/// A Judge that checks a path against the free space itself, so that any shortest path is right.
class PathJudge {
 public:
  PathJudge(const Instance& instance, const Lazy<Analysis>& analysis)
      : instance_(&instance),
        analysis_(analysis),
        landmarks_(
            [&instance, analysis] { return landmarks_of(*analysis->space, *instance.trip); }),
        other_side_([&instance] { return list_of(path_by_other_side(instance).value().corners); }) {
  }

  Judgement operator()(const Value& given, const Value& right, const Standard& standard) const {
    Judgement result = judge::polyline()(given, right, standard);
    if (result.is_right()) return result;
    // A path among the student's own C-obstacles has nothing to do with the true free space.
    const std::optional<Path>& key = analysis_->journey->path;
    if (!key || points_in(right) != key->corners) return result;
    const std::vector<Point> written = points_in(given);
    const auto legal = legal_readings(written, standard.precision);
    const auto is_shortest = [&](const auto& corners) { return has_length(corners, key->length); };
    if (instance_->any_path ? !legal.empty() : any_of(legal, is_shortest)) return {};

    result = {std::max(result.credit, judge::polyline()(given, *other_side_, standard).credit)};
    const Text shortest = compose("{} is {}", instance_->any_path ? "one path" : "a shortest path",
                                  shown(right, standard.shape));
    if (legal.empty()) {
      result.fault = illegality(landmarks_->path_meant(written, standard.precision));
      result.fault->correction += "; " + shortest;
    } else {
      const Text hint = "the robot can follow this path, but it is too long";
      result.credit = std::max(result.credit, Rational(1, 2));
      result.fault = {.correction = hint + "; " + shortest, .hint = hint};
    }
    return result;
  }

  /// A path has two readings: with each rounded point moved to its corner, and as it is written.
  /// Gives those that take the robot from the start to the goal.
  std::vector<std::vector<Point>> legal_readings(const std::vector<Point>& written,
                                                 const Precision& precision) const {
    std::vector<std::vector<Point>> readings{landmarks_->path_meant(written, precision), written};
    std::erase_if(readings, [&](const auto& corners) { return illegality(corners).has_value(); });
    return readings;
  }

 private:
  std::optional<Fault> illegality(std::span<const Point> corners) const {
    const auto& [start, goal] = *instance_->trip;
    if (corners.empty() || corners.front() != start) {
      return plain_fault("the path must begin at the start");
    }
    for (std::size_t i = 1; i < corners.size(); ++i) {
      const Segment move{corners[i - 1], corners[i]};
      if (analysis_->space->is_free(move)) continue;
      return plain_fault(compose("on the way from {} to {}, {}", point_as_written(move.from),
                                 point_as_written(move.to), collision_on(move)));
    }
    if (corners.back() != goal) return plain_fault("the path must end at the goal");
    return std::nullopt;
  }

  Text collision_on(const Segment& move) const {
    const std::vector<Blocker>& blockers = analysis_->space->blockers();
    const auto entered = std::ranges::find_if(
        blockers, [&](const Blocker& blocker) { return enters(move, blocker.ring); });
    return collision(*instance_, {{entered == blockers.end() ? walls : entered->obstacle}});
  }

  const Instance* instance_;
  Lazy<Analysis> analysis_;
  /// The ends, and every point that a shortest path could bend at.
  Lazy<Landmarks> landmarks_;
  Lazy<Value> other_side_;
};

void follow_path(const PathJudge& paths, Rubric& rubric) {
  const auto length_of = [](const std::vector<Point>& corners) {
    Number total;
    for (std::size_t i = 1; i < corners.size(); ++i) total += distance(corners[i - 1], corners[i]);
    return total;
  };
  const auto is_legal = [paths](const std::optional<Route>& own) {
    return own && !paths.legal_readings(own->corners, {}).empty();
  };
  const auto as_meant = [=](const std::optional<Route>& own) {
    return length_of(paths.legal_readings(own.value().corners, {}).front());
  };
  const auto as_written = [=](const std::optional<Route>& own) {
    return own ? std::optional<std::optional<Number>>(length_of(own->corners)) : std::nullopt;
  };
  follow(rubric, &Answers::length, from(&Answers::path), as_meant, is_legal);
  follow(rubric, &Answers::length, from(&Answers::path), as_written, is_legal);
  follow(rubric, &Answers::length, from(&Answers::path), as_written);
}

/// A Fault's subject is the obstacle's name and the wrong corner, which may be "none".
Judgement judge_cobstacles(const Value& given, const Value& right, const Standard& standard) {
  Judgement result = judge::entries(judge::polygon())(given, right, standard);
  if (!result.fault || !standard.wants_words()) return result;
  const std::string obstacle = result.fault->subject.text();
  Value corner;
  if (const Value* theirs = find(given.record(), obstacle)) {
    const Standard entry = standard.with(standard.shape.item());
    corner = judge::polygon()(*theirs, right[obstacle], entry).fault.value().subject;
  }
  result.fault->subject = List{obstacle, corner};
  return result;
}

/// A Fault's subject is the position of the query.
Judgement judge_queries(const Value& given, const Value& right, const Standard& standard) {
  Judgement result = judge::positions("query")(given, right, standard);
  if (result.fault) result.fault->subject = result.first_error.value() - 1;
  return result;
}

/// Verdicts that are numbered go by their numbers, so one that is left out costs only its share.
Reading read_numbered_verdicts(std::size_t count, Reader& in) {
  List verdicts(count);
  for (Reader next = in; const auto number = take_marker(next); next.take_any("\n , ;")) {
    Reading verdict = read_item(next, in.field().shape.item());
    if (!verdict || *number == 0 || *number > count || !verdicts[*number - 1].is_none()) {
      return std::nullopt;
    }
    verdicts[*number - 1] = *std::move(verdict);
    while (next.attempt(take_note, Value())) continue;
    in = next;
  }
  return all_of(verdicts, &Value::is_none) ? std::nullopt : Reading(verdicts);
}

/// A line for each corner of one region is read as a region for each corner.
Value tidy_regions(const Value& regions) {
  const auto is_point = [](const Value& region) { return region["outer"].list().size() == 1; };
  if (regions.list().empty() || !all_of(regions.list(), is_point)) return regions;
  const auto point = [](const Value& region) { return region["outer"][0]; };
  return List{Value(Record{{"outer", list_of(regions.list(), point)}})};
}

/// Replaces the names of the ends by points, and reverses a path from the goal to the start.
Value tidy_path(const Segment& trip, const Value& path) {
  List points = list_of(path.list(), [&](const Value& point) {
    const auto* end = std::get_if<std::string>(&point.content());
    if (end == nullptr) return point;
    return Value(*end == "s" || *end == "start" ? trip.from : trip.to);
  });
  if (!points.empty() && points.front() == Value(trip.to) && points.back() == Value(trip.from)) {
    std::ranges::reverse(points);
  }
  return points;
}

// These say why the key is as it is. A `corner` may be "none".

Text why_reflected(const Instance& instance, const Value& corner) {
  if (corner.is_none()) {
    return compose("Each corner $p$ of the robot goes to ${} − p$.", instance.reference);
  }
  const auto image = value_as<Point>(corner);
  return compose("The robot's corner {} goes to ${} − {} = {}$.", instance.reference - image,
                 instance.reference, instance.reference - image, image);
}

Text why_cobstacle(const Instance& instance, const Analysis& analysis, const Value& subject) {
  const std::string& obstacle = subject[0].text();
  const Value& corner = subject[1];
  const Polygon& shape =
      instance.obstacles.at(std::ranges::find(instance.names, obstacle) - instance.names.begin());
  if (corner.is_none()) {
    return compose("The C-obstacle is the sum of {} and the reflected robot, whose corners are {}.",
                   name(obstacle), corners(analysis.reflection.outer));
  }
  const auto sum = value_as<Point>(corner);
  for (const Segment& edge : sides(shape)) {
    if (std::ranges::count(sides(analysis.reflection), sum - edge.from, &Segment::from) == 0) {
      continue;
    }
    return compose("A corner of {} plus a corner of the reflected robot gives ${} + {} = {}$.",
                   name(obstacle), edge.from, sum - edge.from, sum);
  }
  return compose("At {}, the robot touches {} in two places.", sum, name(obstacle));
}

Text why_free_area(const Analysis& analysis) {
  const Rational inside = area(analysis.confinement->inside);
  return compose(
      "The placements within the workspace have area {}, and C-obstacles cover {} of it.", inside,
      inside - area(analysis.free_region));
}

Text why_collides(const Instance& instance, const Analysis& analysis, const Value& subject) {
  if (subject.is_none()) return {};
  const auto query = value_as<std::size_t>(subject);
  if (query >= analysis.at_queries.size()) return {};
  const Contacts& contacts = analysis.at_queries[query];
  const Point& place = (*instance.queries)[query];
  if (contacts.collides()) return compose("At {}, {}.", place, collision(instance, contacts));
  if (contacts.touched.empty()) return compose("At {}, the robot is clear of everything.", place);
  return compose("At {}, the robot only touches, which is not a collision.", place);
}

Text why_path(const Instance& instance, const Journey& journey) {
  if (journey.at_start.collides()) {
    return compose("At the start, {}.", collision(instance, journey.at_start));
  }
  if (journey.at_goal.collides()) {
    return compose("At the goal, {}.", collision(instance, journey.at_goal));
  }
  if (!journey.path) return "The C-obstacles separate the start from the goal.";
  if (journey.squeeze) {
    return compose("The robot just fits at {}, and touching is not a collision.", *journey.squeeze);
  }
  return {};
}

Text why_reachable(const Instance& instance, const Journey& journey) {
  if (!journey.path || journey.squeeze) return why_path(instance, journey);
  return compose("The path through {} enters no C-obstacle.", corners(journey.path->corners));
}

Text why_length(const Instance& instance, const Journey& journey) {
  if (!journey.path) return why_path(instance, journey);
  return compose("It is the length of the path through {}.", corners(journey.path->corners));
}

/// A rectangle by its sides, `[0, 4] x [1, 3]`, or by two corners, "from (0, 1) to (4, 3)".
Reading read_rectangle(Reader& in) {
  const auto corners_of = [](const Value& x, const Value& y) -> Value {
    return Record{
        {"outer", List{List{x[0], y[0]}, List{x[1], y[0]}, List{x[1], y[1]}, List{x[0], y[1]}}}};
  };
  if (const auto sides = in.attempt(read_box, "xy")) return corners_of((*sides)[0], (*sides)[1]);
  if (!in.take("rectangle") || !in.take("from")) return std::nullopt;
  const Reading one = read_tuple(in, shape::point());
  const Reading other = one && in.take("to") ? read_tuple(in, shape::point()) : std::nullopt;
  if (!other) return std::nullopt;
  return corners_of(List{(*one)[0], (*other)[0]}, List{(*one)[1], (*other)[1]});
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const Lazy<Analysis> analysis([&instance] { return analyse(instance); });
  rubric.lexicon = std::make_shared<Lexicon>(
      Lexicon{{"obstacle", instance.names}, {"end", {"s", "start", "t", "g", "goal"}}});
  rubric.conventions = {
      "A placement is the position of the robot's reference point. Touching is not a collision.",
      "List a polygon's corners in order, from any corner and in either direction. Leave out slits "
      "and points that have no area. List each hole separately, even if it touches the outline or "
      "another hole."};

  rubric[&Answers::reflected].judge = judge::polygon();
  rubric[&Answers::reflected].why = std::bind_front(why_reflected, std::cref(instance));
  if (instance.obstacles.empty()) rubric[&Answers::cobstacles].points = 0;
  rubric[&Answers::cobstacles].judge = judge_cobstacles;
  rubric[&Answers::cobstacles].why = [&instance, analysis](const Value& subject) {
    return why_cobstacle(instance, *analysis, subject);
  };
  rubric[&Answers::cobstacles].notation = {.words = "hull", .read_item = read_rectangle};
  rubric[&Answers::inside].notation.read_item = read_rectangle;
  rubric[&Answers::collides].notation.read =
      std::bind_front(read_numbered_verdicts, instance.queries ? instance.queries->size() : 0);
  rubric[&Answers::collides].notation.phrases = {
      {"collides", true}, {"free", false}, {"forbidden", true}};
  rubric[&Answers::reachable].notation.phrases = {{"path", true}, {"blocked", false}};
  rubric[&Answers::inside].tidy = tidy_regions;
  rubric[&Answers::inside].judge = judge::regions();
  rubric[&Answers::inside].why = [](const Value&) {
    return "Each wall moves inwards by the distance that the robot extends towards that wall from "
           "its reference point.";
  };
  rubric[&Answers::free_area].why = [analysis](const Value&) { return why_free_area(*analysis); };
  rubric[&Answers::collides].judge = judge_queries;
  rubric[&Answers::collides].why = [&instance, analysis](const Value& subject) {
    return why_collides(instance, *analysis, subject);
  };

  const auto of_journey = [&](Text (*why)(const Instance&, const Journey&)) {
    return [&instance, analysis, why](const Value&) { return why(instance, *analysis->journey); };
  };
  const PathJudge paths(instance, analysis);
  rubric[&Answers::reachable].why = of_journey(why_reachable);
  rubric[&Answers::path].tidy = [&instance](const Value& path) {
    return tidy_path(*instance.trip, path);
  };
  rubric[&Answers::path].judge = paths;
  if (instance.any_path) {
    rubric[&Answers::path].ask =
        "Give the corners of any path of the reference point, including the start and the goal, "
        "or say that there is no path.";
  }
  rubric[&Answers::path].why = of_journey(why_path);
  rubric[&Answers::length].why = of_journey(why_length);

  follow_path(paths, rubric);
  follow_polygons(instance, analysis, rubric);
  illustrate(instance, rubric);
}

}  // namespace showwork::cobstacle
