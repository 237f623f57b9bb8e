// Follow-through from a student's own polygons. docs/kinds/cobstacle.md defines a real attempt.

#include "kinds/motion/cobstacle/kind.hpp"

namespace showwork::cobstacle {
namespace {

/// Nothing follows from a student's polygons if they have more corners than this in all.
constexpr std::size_t most_own_corners = 300;

/// The canonical ring that `written` goes around, unless it crosses itself or encloses nothing.
std::optional<Ring> valid_ring(const Ring& written) {
  const Ring ring = Landmarks({}).ring_meant(written, {.tolerance = 0});
  if (ring.size() < 3 || self_contact(ring)) return std::nullopt;
  return canonical(ring);
}

std::optional<Polygon> valid_polygon(const Polygon& written) {
  const auto outer = valid_ring(written.outer);
  if (!outer) return std::nullopt;
  const Polygon filled{*outer};
  std::vector<Polygon> holes;
  for (const Ring& ring : written.holes) {
    const auto hole = valid_ring(ring);
    if (!hole) return std::nullopt;
    holes.push_back({*hole});
  }
  const Region rest = holes.empty() ? Region{filled} : difference({&filled, 1}, holes);
  return rest.size() == 1 ? std::optional(rest.front()) : std::nullopt;
}

bool is_within_factor(const Rational& own, const Rational& right, int factor) {
  return own * factor >= right && own <= right * factor;
}

/// Whether `own` is a real attempt at `right`, which comes from the shape `source`.
bool is_attempt(const Region& own, const Region& right, const Polygon& source) {
  return own == right || (own != Region{source} && is_within_factor(area(own), area(right), 2) &&
                          !intersection(own, right).empty());
}

/// The problem with the robot whose reflection the student gave, if that is a real attempt.
std::optional<Instance> with_own_robot(const Instance& instance, const Polygon& written) {
  if (corner_count(written) > most_own_corners) return std::nullopt;
  std::optional<Polygon> own = valid_polygon(written);
  // A segment encloses nothing, and a small error can make a convex ring cross itself.
  if (!own && is_convex(instance.robot)) own = Polygon{convex_hull(written.outer)};
  const std::size_t corners = instance.robot.outer.size();
  const bool resembles = own && own->outer.size() >= std::min<std::size_t>(corners, 3) &&
                         2 * own->outer.size() >= corners &&
                         corner_count(*own) <= 2 * corner_count(instance.robot) &&
                         is_within_factor(extent(*own), extent(instance.robot), 3);
  if (!resembles) return std::nullopt;
  Instance redone = changed(instance, &Instance::robot, reflected(*own));
  redone.reference = {};
  return is_quick_to_redo(redone) ? std::optional(redone) : std::nullopt;
}

/// The problem with a point for a robot, if the student's polygons are a real attempt. Its
/// obstacles are their C-obstacles, and everything that is not in their regions `inside`.
std::optional<Instance> with_own_outlines(const Instance& instance, const Analysis& right,
                                          const ByName<Polygon>& cobstacles,
                                          const Region& inside = {}) {
  std::size_t corners = 0;
  const auto read = [&](const Polygon& written) {
    corners += corner_count(written);
    return corners <= most_own_corners ? valid_polygon(written) : std::nullopt;
  };
  Instance changed{.robot = {Ring{Point{}}}, .trip = instance.trip, .queries = instance.queries};
  for (std::size_t i = 0; i < instance.names.size(); ++i) {
    const auto written = std::ranges::find(cobstacles, instance.names[i], &Named<Polygon>::name);
    auto cobstacle = written == cobstacles.end() ? std::nullopt : read(written->value);
    if (!cobstacle || !is_attempt({*cobstacle}, {right.cobstacles[i]}, instance.obstacles[i])) {
      return std::nullopt;
    }
    changed.obstacles.push_back(*std::move(cobstacle));
  }
  if (!instance.workspace) return changed;

  Region regions;
  for (const Polygon& written : inside) {
    auto region = read(written);
    if (!region) return std::nullopt;
    regions.push_back(*std::move(region));
  }
  regions = unite(regions);
  if (!is_attempt(regions, right.confinement->inside, *instance.workspace)) return std::nullopt;
  // The origin is there in case there are no regions.
  changed.workspace = frame_around(regions, 1, {Point()});
  append(changed.obstacles, difference({&*changed.workspace, 1}, regions));
  return changed;
}

// Each of these finds one answer to a student's problem. An empty optional says that none follows.

Number own_free_area(const Instance& own) {
  return area(difference(inside_of(own), mapped(cobstacles_of(own), &Named<Polygon>::value)));
}

/// For a robot that is a point.
Number area_left(const Instance& own) {
  return area(difference({&*own.workspace, 1}, own.obstacles));
}

std::vector<bool> own_collisions(const Instance& own) {
  const FreeSpace space = free_space_of(own);
  return mapped(*own.queries, [&](const Point& query) { return !space.is_free(query); });
}

/// Nothing follows if an end is blocked or the straight line is free, because that takes no work.
template <auto Member>
auto own_journey(const Instance& own) {
  const Journey journey = travel(free_space_of(own), *own.trip);
  return journey.visibility ? std::make_optional(*(path_answers(journey.path).*Member))
                            : std::nullopt;
}

std::optional<std::optional<Route>> own_other_path(const Instance& own) {
  const std::optional<Route> path = path_by_other_side(own);
  return path && path->corners.size() > 2 ? std::make_optional(path) : std::nullopt;
}

bool is_legal(const Instance& own, const Points& path) {
  if (path.empty() || path.front() != own.trip->from || path.back() != own.trip->to) return false;
  const FreeSpace space = free_space_of(own);
  const auto collides = [&](auto& from, auto& to) { return !space.is_free(Segment{from, to}); };
  return std::ranges::adjacent_find(path, collides) == path.end();
}

bool is_right_when_rounded(const Member& given, const Member& right) {
  const Shape polygon = shape::polygon();
  const auto by = [&](const Judge& judge, const Shape& shape) {
    return judge(given.value, right.value, {shape, Precision(), 1}).is_right();
  };
  if (right.key == name_of(&Answers::reflected)) return by(judge::polygon(), polygon);
  if (right.key == name_of(&Answers::inside)) return by(judge::regions(), shape::list(polygon));
  return by(judge::entries(judge::polygon()), shape::map(polygon));
}

/// Whether they differ only as much as rounded corners can change a path or its length.
bool is_nearly(const Value& a, const Value& b) {
  if (a.content().index() != b.content().index()) return false;
  if (a.is<Number>()) return abs(a.number() - b.number()) <= Rational(1, 20);
  return a.is<List>() ? std::ranges::equal(a.list(), b.list(), is_nearly) : a == b;
}

/// Adds follow-through from the student's polygons. A `method` is one of the functions above.
struct PolygonFollower {
  const Instance& instance;
  Lazy<Analysis> analysis;
  Rubric& rubric;

  /// The functions that derive an answer already give nothing for what is not a real attempt.
  static constexpr auto always = [](const auto&...) { return true; };

  void from_robot(auto answer, auto method) const {
    const auto derive = [&given = instance, method](const Polygon& reflection) {
      const auto own = with_own_robot(given, reflection);
      return own ? std::optional(method(*own)) : std::nullopt;
    };
    follow(rubric, answer, from(&Answers::reflected), derive, always);
  }

  /// `derive` gets the student's `others`, and then their outlines.
  void follow_outlines(auto answer, const auto& derive, auto... others) const {
    const auto add = [&](const auto& sources) { follow(rubric, answer, sources, derive, always); };
    if (!instance.workspace) return add(from(others..., &Answers::cobstacles));
    add(from(others..., &Answers::cobstacles, &Answers::inside));
  }

  void from_outlines(auto answer, auto method) const {
    follow_outlines(answer, [&given = instance, right = analysis, method](const auto&... outlines) {
      const auto own = with_own_outlines(given, *right, outlines...);
      return own ? std::optional(method(*own)) : std::nullopt;
    });
  }

  /// Where any path is right, so is any that the student's own outlines allow.
  void own_path_from_outlines() const {
    const auto derive = [&given = instance, right = analysis](const std::optional<Route>& path,
                                                              const auto&... outlines) {
      const auto own = with_own_outlines(given, *right, outlines...);
      const bool follows =
          own && path && own_journey<&Answers::path>(*own) && is_legal(*own, path->corners);
      return follows ? std::make_optional(path) : std::nullopt;
    };
    follow_outlines(&Answers::path, derive, &Answers::path);
  }

  /// For an answer that an exact fit can decide.
  void from_either(auto answer, auto method) const {
    const Lazy<std::optional<Value>> key([&given = instance, method]() -> std::optional<Value> {
      const std::optional found = method(given);
      return found ? std::optional(to_value(*found)) : std::nullopt;
    });
    from_outlines(answer, method);
    excuse_no_missed_fit(rubric[answer].follows.back(), key);
    from_robot(answer, method);
    excuse_no_missed_fit(rubric[answer].follows.back(), key);
  }

  /// Even the right outlines do not show an exact fit, and rounding can close one. So an answer
  /// that differs from the key follows only if an error in the polygons is its cause.
  void excuse_no_missed_fit(Follow& follow, const Lazy<std::optional<Value>>& key) const {
    const Lazy<Record> right([&given = instance, found = analysis, parts = follow.from] {
      const Answers answers = answers_of(given, *found);
      return mapped(parts, [&](const std::string& part) -> Member {
        if (part == name_of(&Answers::reflected)) return {part, to_value(*answers.reflected)};
        if (part == name_of(&Answers::inside)) return {part, to_value(*answers.inside)};
        return {part, to_value(*answers.cobstacles)};
      });
    });
    const auto derive = follow.derive;
    const Lazy<std::optional<Value>> from_right([derive, right] { return derive(*right); });
    follow.derive = [derive, right, from_right, key](const Record& own) -> std::optional<Value> {
      std::optional<Value> answer = derive(own);
      if (!answer || (*key && is_nearly(*answer, **key))) return answer;
      if (std::ranges::equal(own, *right, is_right_when_rounded)) return std::nullopt;
      return answer == *from_right ? std::nullopt : answer;
    };
  }
};

}  // namespace

bool is_quick_to_redo(const Instance& instance) {
  constexpr std::size_t most_corner_pairs = 2'000;
  const std::size_t corners = total_of(instance.obstacles, corner_count) +
                              (instance.workspace ? corner_count(*instance.workspace) : 0);
  return corner_count(instance.robot) * corners <= most_corner_pairs;
}

void follow_polygons(const Instance& instance, const Lazy<Analysis>& analysis, Rubric& rubric) {
  const PolygonFollower follows{instance, analysis, rubric};
  follows.from_robot(&Answers::cobstacles, cobstacles_of);
  follows.from_robot(&Answers::inside, inside_of);
  follows.from_robot(&Answers::free_area, own_free_area);
  follows.from_outlines(&Answers::free_area, area_left);
  follows.from_either(&Answers::collides, own_collisions);
  follows.from_either(&Answers::reachable, own_journey<&Answers::reachable>);
  follows.from_either(&Answers::path, own_journey<&Answers::path>);
  follows.from_either(&Answers::path, own_other_path);
  if (instance.any_path) follows.own_path_from_outlines();
  follows.from_either(&Answers::length, own_journey<&Answers::length>);
}

}  // namespace showwork::cobstacle
