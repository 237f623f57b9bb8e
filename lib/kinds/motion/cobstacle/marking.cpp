#include "kinds/motion/cobstacle/kind.hpp"

namespace showwork::cobstacle {
namespace {

/// Exact sums of many square roots are slow, and most paths are clearly too long without them.
bool has_length(const Number& length, const Points& path) {
  double rough = 0;
  for (std::size_t i = 1; i < path.size(); ++i) rough += size_of(spot(path[i] - path[i - 1]));
  return rough <= length.to_double() * (1 + 1e-9) && length_of(path) == length;
}

/// A Judge that checks a path against the free space itself, so that any shortest path is right.
struct PathJudge {
  const Instance& instance;
  Lazy<Analysis> analysis;
  /// The ends, and every point that a shortest path could bend at.
  Lazy<Landmarks> landmarks;
  Lazy<Value> other_side;

  Judgement operator()(const Value& given, const Value& right, const Standard& standard) const {
    Judgement result = judge::polyline()(given, right, standard);
    if (result.is_right()) return result;
    // A path among the student's own C-obstacles has nothing to do with the true free space.
    const std::optional<Path>& key = analysis->journey->path;
    if (!key || points_in(right) != key->corners) return result;
    const Points written = points_in(given);
    const std::vector<Points> legal = legal_readings(written, standard.precision);
    if (instance.any_path ? !legal.empty() : has_shortest(legal)) return {};

    result = {std::max(result.credit, judge::polyline()(given, *other_side, standard).credit)};
    if (legal.empty()) {
      result.fault = plain_fault(*illegality(landmarks->path_meant(written, standard.precision)));
    } else {
      result.credit = std::max(result.credit, Rational(1, 2));
      result.fault = plain_fault("the robot can follow this path, but it is too long");
    }
    result.fault->correction +=
        compose("; {} is {}", instance.any_path ? "one path" : "a shortest path",
                shown(right, standard.shape));
    return result;
  }

  /// A path has two readings: with each rounded point moved to its corner, and as it is written.
  /// Gives those that take the robot from the start to the goal.
  std::vector<Points> legal_readings(const Points& written, const Precision& precision = {}) const {
    std::vector readings{landmarks->path_meant(written, precision), written};
    std::erase_if(readings, [&](const Points& path) { return illegality(path).has_value(); });
    return readings;
  }

  bool has_shortest(const std::vector<Points>& legal) const {
    const std::optional<Path>& key = analysis->journey->path;
    return key && any_of(legal, std::bind_front(has_length, std::cref(key->length)));
  }

  std::optional<Text> illegality(const Points& path) const {
    const auto& [start, goal] = *instance.trip;
    if (path.empty() || path.front() != start) return "the path must begin at the start";
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Segment move{path[i - 1], path[i]};
      if (analysis->space->is_free(move)) continue;
      const auto is_entered = [&](const Blocker& blocker) { return enters(move, blocker.ring); };
      const Blocker* entered = first_where(analysis->space->blockers(), is_entered);
      return compose("on the way from {} to {}, {}", point_as_written(move.from),
                     point_as_written(move.to),
                     collision(instance, {{entered != nullptr ? entered->obstacle : walls}}));
    }
    if (path.back() != goal) return "the path must end at the goal";
    return std::nullopt;
  }
};

/// The length that is asked for is the least. Where any path is right, a student's need not be
/// meant as a shortest one, so its length counts only if it is one.
void follow_path(const PathJudge& paths, Rubric& rubric) {
  using Own = std::optional<Route>;
  const auto counts = [paths](const Own& own) {
    const auto legal = own ? paths.legal_readings(own->corners) : std::vector<Points>();
    return paths.instance.any_path ? paths.has_shortest(legal) : !legal.empty();
  };
  const auto as_meant = [paths](const Own& own) {
    return length_of(paths.legal_readings(own.value().corners).front());
  };
  const auto as_written = [](const Own& own) {
    return own ? std::optional<std::optional<Number>>(length_of(own->corners)) : std::nullopt;
  };
  follow(rubric, &Answers::length, from(&Answers::path), as_meant, counts);
  follow(rubric, &Answers::length, from(&Answers::path), as_written, counts);
  if (!paths.instance.any_path) follow(rubric, &Answers::length, from(&Answers::path), as_written);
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
    if (!point.is<std::string>()) return point;
    return Value(point.text() == "s" || point.text() == "start" ? trip.from : trip.to);
  });
  if (!points.empty() && points.front() == trip.to && points.back() == trip.from) {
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
  const Polygon& shape = instance.obstacles[position_of(instance.names, obstacle).value()];
  if (corner.is_none()) {
    return compose("The C-obstacle is the sum of {} and the reflected robot, whose corners are {}.",
                   name(obstacle), corners(analysis.reflection.outer));
  }
  const auto sum = value_as<Point>(corner);
  for (const Segment& edge : sides(shape)) {
    if (!has(sides(analysis.reflection), sum - edge.from, &Segment::from)) continue;
    return compose("A corner of {} plus a corner of the reflected robot gives ${} + {} = {}$.",
                   name(obstacle), edge.from, sum - edge.from, sum);
  }
  return compose("At {}, the robot touches {} in two places.", sum, name(obstacle));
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
  const auto& [at_start, at_goal, visibility, path, squeeze] = journey;
  if (at_start.collides()) return compose("At the start, {}.", collision(instance, at_start));
  if (at_goal.collides()) return compose("At the goal, {}.", collision(instance, at_goal));
  if (!path) return "The C-obstacles separate the start from the goal.";
  if (!squeeze) return {};
  return compose("The robot just fits at {}, and touching is not a collision.", *squeeze);
}

/// A rectangle by its sides, `[0, 4] x [1, 3]`, or by two corners, "from (0, 1) to (4, 3)".
Reading read_rectangle(Reader& in) {
  const auto box = [](const Value& x0, const Value& x1, const Value& y0, const Value& y1) {
    return Record{{"outer", List{List{x0, y0}, List{x1, y0}, List{x1, y1}, List{x0, y1}}}};
  };
  if (const auto sides = in.attempt(read_box, "xy")) {
    return box((*sides)[0][0], (*sides)[0][1], (*sides)[1][0], (*sides)[1][1]);
  }
  if (!in.take("rectangle") || !in.take("from")) return std::nullopt;
  const Reading one = read_tuple(in, shape::point());
  const Reading other = one && in.take("to") ? read_tuple(in, shape::point()) : std::nullopt;
  return other ? Reading(box((*one)[0], (*other)[0], (*one)[1], (*other)[1])) : std::nullopt;
}

void mark_journey(const Instance& instance, const Lazy<Analysis>& analysis, Rubric& rubric) {
  const Lazy<Landmarks> landmarks([&instance, analysis] {
    const FreeSpace& space = *analysis->space;
    Points points{instance.trip->from, instance.trip->to};
    const auto is_free = [&](const Point& corner) { return space.is_free(corner); };
    for (const Blocker& blocker : space.blockers()) append(points, filtered(blocker.ring, is_free));
    return Landmarks(std::move(points));
  });
  const Lazy<Value> other([&instance] { return to_value(path_by_other_side(instance).value()); });
  const PathJudge paths{instance, analysis, landmarks, other};
  Part& path = rubric[&Answers::path];
  path.tidy = std::bind_front(tidy_path, *instance.trip);
  path.judge = paths;
  path.why = [&instance, analysis](auto&) { return why_path(instance, *analysis->journey); };
  if (instance.any_path) {
    path.ask =
        "Give the corners of any path of the reference point, including the start and the goal, "
        "or say that there is no path.";
  }
  rubric[&Answers::reachable].notation.phrases = {{"path", true}, {"blocked", false}};
  rubric[&Answers::reachable].why = [&instance, analysis](const Value&) {
    const Journey& journey = *analysis->journey;
    if (!journey.path || journey.squeeze) return why_path(instance, journey);
    return compose("The path through {} enters no C-obstacle.", corners(journey.path->corners));
  };
  rubric[&Answers::length].why = [&instance, analysis](const Value&) {
    const Journey& journey = *analysis->journey;
    if (!journey.path) return why_path(instance, journey);
    return compose("It is the length of the path through {}.", corners(journey.path->corners));
  };
  follow_path(paths, rubric);
}

// Each wrong method is the right method, run on a changed problem.

using Variants = std::vector<Instance>;

/// Reflecting this robot gives back the true one.
Instance unreflected(Instance instance) {
  instance.robot = reflected(instance.robot);
  instance.reference = -instance.reference;
  return instance;
}

Polygon hull(const Polygon& polygon) { return {convex_hull(polygon.outer)}; }

/// With the reference point moved to the origin first, and with the robot left where it is drawn.
Variants robot_not_reflected(const Instance& instance) {
  return {unreflected(instance), unreflected(changed(instance, &Instance::reference, Point{}))};
}

/// The obstacles are reflected instead of the robot, or together with it.
Variants obstacle_reflected(Instance turned) {
  turned.obstacles = mapped(turned.obstacles, reflected);
  return {unreflected(turned), turned};
}

/// The hulls of the surroundings, of the robot, and of both.
Variants convex_hulls(const Instance& instance) {
  Instance filled = changed(instance, &Instance::obstacles, mapped(instance.obstacles, hull));
  if (filled.workspace) filled.workspace = hull(*filled.workspace);
  const Polygon robot = hull(instance.robot);
  return {filled, changed(instance, &Instance::robot, robot),
          changed(filled, &Instance::robot, robot)};
}

/// The origin, and each corner of the robot.
Variants wrong_reference_point(const Instance& instance) {
  const auto from_point = [&](auto& at) { return changed(instance, &Instance::reference, at); };
  Variants variants{changed(instance, &Instance::reference, Point())};
  append(variants, mapped(instance.robot.outer, from_point));
  return variants;
}

std::vector<Answers> polygons_of(const Variants& variants, const Instance& instance) try {
  const auto shapes_of = [](const Instance& one) {
    return std::tie(one.robot, one.reference, one.obstacles, one.workspace);
  };
  std::vector<Answers> all;
  for (const Instance& variant : variants) {
    // A variant that is the same as the problem makes no mistake on it.
    if (shapes_of(variant) == shapes_of(instance)) continue;
    all.push_back({reflection_of(variant), cobstacles_of(variant)});
    if (variant.workspace) all.back().inside = inside_of(variant);
  }
  return all;
} catch (const TooMuchWork&) {
  return {};  // The answer is still marked, but this mistake is not named.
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
  Part& sums = rubric[&Answers::cobstacles];
  if (instance.obstacles.empty()) sums.points = 0;
  sums.notation = {.words = "hull", .read_item = read_rectangle};
  sums.judge = judge_cobstacles;
  sums.why = [&instance, analysis](auto& at) { return why_cobstacle(instance, *analysis, at); };
  Part& inside = rubric[&Answers::inside];
  inside.notation.read_item = read_rectangle;
  inside.tidy = tidy_regions;
  inside.judge = judge::regions();
  inside.why = [](const Value&) {
    return "Each wall moves inwards by the distance that the robot extends towards that wall from "
           "its reference point.";
  };
  rubric[&Answers::free_area].why = [analysis](const Value&) {
    const Rational all = area(analysis->confinement->inside);
    return compose(
        "The placements within the workspace have area {}, and C-obstacles cover {} of it.", all,
        all - area(analysis->free_region));
  };
  if (instance.queries) {
    Part& part = rubric[&Answers::collides];
    part.notation.read = std::bind_front(read_numbered_verdicts, instance.queries->size());
    part.notation.phrases = {{"collides", true}, {"free", false}, {"forbidden", true}};
    part.judge = [](const Value& given, const Value& right, const Standard& standard) {
      Judgement result = judge::positions("query")(given, right, standard);
      if (result.fault) result.fault->subject = result.first_error.value() - 1;  // For `why`.
      return result;
    };
    part.why = [&instance, analysis](auto& at) { return why_collides(instance, *analysis, at); };
  }
  if (instance.trip) mark_journey(instance, analysis, rubric);
  follow_polygons(instance, analysis, rubric);
  illustrate(instance, rubric);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  if (!is_quick_to_redo(instance)) return;
  const auto by = [&instance](auto variants_of) {
    return [&instance, variants_of] { return polygons_of(variants_of(instance), instance); };
  };
  found.add("robot-not-reflected",
            "The robot was not reflected. First reflect it in its reference point: the "
            "C-obstacle of $P$ is $P ⊕ (−R)$, not $P ⊕ R$.",
            by(robot_not_reflected));
  found.add("obstacle-reflected",
            "The obstacle was reflected. It stays where it is; only the robot is reflected.",
            by(obstacle_reflected));
  found.add("convex-hull",
            "A shape was replaced by its convex hull, which fills in its concave parts. "
            "Instead, cut the shape into convex pieces and take the union of their sums.",
            by(convex_hulls));
  found.add("wrong-reference-point",
            "The shape is right but its position is wrong, because another point was used "
            "as the robot's reference point.",
            by(wrong_reference_point));
}

}  // namespace showwork::cobstacle
