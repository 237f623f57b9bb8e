#include "marking/judges/polygon_judges.hpp"

#include "marking/judges/judges.hpp"

namespace showwork {
namespace {

Rational as_rational(const Number& value) {
  if (value.is_rational()) return value.rational();
  constexpr std::int64_t scale = 1'000'000'000;
  return {std::llround(std::clamp(value.to_double(), -1e9, 1e9) * scale), scale};
}

Box box_at(const Point& point) { return Box::around(Segment{point, point}); }

/// The largest error that a right number can have.
Rational reach(const Precision& precision) {
  return precision.tolerance.value_or(0) + Rational(1, 1'000'000'000) +
         pow(Rational(10), -precision.decimals.value_or(2));
}

/// Whether `written` is right for some point of `segment`.
bool lies_on(const Segment& segment, const Point& written, const Precision& precision) {
  if (contains(segment, written)) return true;
  // Each coordinate is right in an interval around the place where it is exact. If the two
  // intervals overlap, they do so between those places, and bisection finds where.
  const Point along = segment.to - segment.from;
  const Point offset = written - segment.from;
  const auto place = [](const Rational& part, const Rational& whole) {
    return whole == 0 ? Rational() : std::clamp<Rational>(part / whole, 0, 1);
  };
  Rational for_x = place(offset.x, along.x);
  Rational for_y = place(offset.y, along.y);
  constexpr int most_halvings = 24;
  for (int i = 0; i < most_halvings; ++i) {
    const Rational middle = (for_x + for_y) / 2;
    const Point point = segment.at(middle);
    const bool x_right = precision.accepts(written.x, point.x);
    if (x_right == precision.accepts(written.y, point.y)) return x_right;
    (x_right ? for_x : for_y) = middle;
  }
  return false;
}

/// Whether the points between the ends of `run` lie in order on the way from one to the other.
bool is_straight(std::span<const Point> run, const Precision& precision) {
  const Segment way{run.front(), run.back()};
  for (std::size_t i = 1; i + 1 < run.size(); ++i) {
    const bool turns_back = i > 1 && dot(run[i] - run[i - 1], way.to - way.from) < 0;
    if (turns_back || !lies_on(way, run[i], precision)) return false;
  }
  return true;
}

/// Appends the corners of `run`, which begins where `corners` ends.
void extend(std::vector<Point>& corners, std::span<const Point> run, const Precision& precision) {
  if (!is_straight(run, precision)) {
    for (std::size_t i = 1; i + 1 < run.size(); ++i) {
      if (!contains({corners.back(), run[i + 1]}, run[i])) corners.push_back(run[i]);
    }
  }
  if (run.back() != corners.back()) corners.push_back(run.back());
}

/// What is wrong with a ring or a polygon.
struct RingErrors {
  /// In corners.
  Rational count;
  std::optional<Fault> first;

  void add(const Rational& more, std::optional<Fault> fault) {
    count += more;
    if (!first) first = std::move(fault);
  }
};

/// For a sentence of feedback.
Text corners_text(const Ring& ring) { return shown(list_of(ring), shape::list(shape::point())); }

/// Those of `points` that are not among `others`.
Ring without(Ring points, const Ring& others) {
  const std::set<Point> known(others.begin(), others.end());
  std::erase_if(points, [&](const Point& point) { return known.contains(point); });
  return points;
}

Text not_a_corner(const Point& given, const Precision& precision) {
  const Rational& shortest = precision.has_too_few_decimals(given.x) ? given.x : given.y;
  return compose("{} is not a corner{}", point_as_written(given),
                 rounding_hint(shortest, precision));
}

Fault wrong_corner(const Point& given, const Point& right, const Precision& precision) {
  const Text written = point_as_written(given);
  const auto is_near = [&](const Rational& theirs, const Rational& ours) {
    return precision.accepts(theirs, ours) || precision.is_too_coarse(theirs, ours);
  };
  const Text correction = is_near(given.x, right.x) && is_near(given.y, right.y)
                              ? compose("{} is not precise enough for {}; write each coordinate {}",
                                        written, right, precision.describe())
                              : compose("the corner {} should be {}", written, right);
  return {.correction = correction, .hint = not_a_corner(given, precision), .subject = right};
}

Fault ring_fault(const Ring& given, const Ring& right, const Precision& precision) {
  const Ring strays = without(given, right);
  const Ring missing = without(right, given);
  if (strays.size() == 1 && missing.size() == 1) {
    return wrong_corner(strays.front(), missing.front(), precision);
  }
  const Text all = corners_text(right);
  const Value subject = missing.empty() ? Value() : Value(missing.front());
  if (!strays.empty()) {
    const Text stray = point_as_written(strays.front());
    return {.correction = compose("{} is not a corner; the corners should be {}", stray, all),
            .hint = not_a_corner(strays.front(), precision),
            .subject = subject};
  }
  if (missing.empty()) {
    const Text hint = "the corners are not in order around the boundary";
    return {.correction = compose("{}; a correct order is {}", hint, all), .hint = hint};
  }
  const Text correction = missing.size() == 1 ? compose("the corner {} is missing", missing.front())
                                              : compose("the corners should be {}", all);
  return {.correction = correction, .hint = "something is missing", .subject = subject};
}

/// `ring` begun at `corner`, if it has it.
Ring from_corner(Ring ring, const Point& corner) {
  std::ranges::rotate(ring, std::ranges::find(ring, corner));
  return ring;
}

RingErrors ring_errors(const Ring& written, Ring right, const Standard& standard) {
  if (written == right) return {};
  const Landmarks landmarks(right);
  const Ring given = landmarks.ring_meant(written, standard.precision);
  if (given.size() == 2 && rectangle(given[0], given[1]) == right) return {};
  // Corners so close that they round to one point need be written only once.
  Ring covered;
  for (const Point& point : written) append(covered, landmarks.matching(point, standard.precision));
  right = without(std::move(right), without(std::move(covered), given));

  const Ring forwards = from_corner(given, right.front());
  const Ring backwards = from_corner({given.rbegin(), given.rend()}, right.front());
  if (forwards == right || backwards == right) return {};
  if (standard.verdict_only()) return {right.size(), Fault::wordless()};

  Rational credit;
  if (given.size() < 2 * right.size() && without(given, right).size() < given.size()) {
    const Shape ring = shape::list(shape::point());
    const Judge cycle = judge::cycle("corner", identical);
    const Standard likeness = changed(standard.with(ring), &Standard::wanted, Wanted::likeness);
    for (const Ring* way : {&forwards, &backwards}) {
      credit = std::max(credit, cycle(list_of(*way), list_of(right), likeness).credit);
    }
  }
  Fault fault =
      standard.wants_words() ? ring_fault(given, right, standard.precision) : Fault::wordless();
  return {(1 - credit) * right.size(), std::move(fault)};
}

/// For each ring given, the position of the right one that it is meant to be, or `right.size()`.
/// Those with the most corners in common are paired first.
std::vector<std::size_t> pair_up(const std::vector<Ring>& given, const std::vector<Ring>& right,
                                 const Precision& precision) {
  struct Pair {
    Rational likeness;
    std::size_t given;
    std::size_t right;
  };
  std::vector<Pair> pairs;
  for (std::size_t j = 0; j < right.size(); ++j) {
    const Landmarks landmarks(right[j]);
    const Box box = Box::around(right[j]).grown(1 + precision.tolerance.value_or(0));
    // With more extra rings than this, almost no credit is left to earn.
    for (std::size_t i = 0; i < std::min(given.size(), 2 * right.size() + 8); ++i) {
      spend(1 + given[i].size());
      if (given[i].empty() || !box.meets(Box::around(given[i]))) continue;
      const Ring meant = landmarks.ring_meant(given[i], precision);
      const std::size_t shared = right[j].size() - without(right[j], meant).size();
      pairs.push_back({Rational(shared) / std::max(meant.size(), right[j].size()), i, j});
    }
  }
  std::ranges::sort(pairs, [](const Pair& a, const Pair& b) {
    return std::tie(b.likeness, a.given, a.right) < std::tie(a.likeness, b.given, b.right);
  });
  std::vector<std::size_t> partners(given.size(), right.size());
  std::set<std::size_t> taken;
  for (const auto& [likeness, i, j] : pairs) {
    if (partners[i] == right.size() && taken.insert(j).second) partners[i] = j;
  }
  return partners;
}

/// Says which of several rings or regions a fault is in.
std::optional<Fault> within(const Text& place, std::optional<Fault> fault) {
  if (fault) fault->place_within(place);
  return fault;
}

Fault no_such(const char* noun) {
  return plain_fault(compose("this {} should not be there", noun));
}

Fault lacks(const char* noun, const Ring& ring) {
  return {.correction = compose("the {} with corners {} is missing", noun, corners_text(ring)),
          .hint = "something is missing"};
}

void add_hole_errors(RingErrors& errors, const std::vector<Ring>& given,
                     const std::vector<Ring>& right, const Standard& standard) {
  if (given == right) return;
  const std::vector<std::size_t> partners = pair_up(given, right, standard.precision);
  std::size_t surplus = 0;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const bool is_paired = partners[i] < right.size();
    if (!is_paired) surplus += Landmarks({}).ring_meant(given[i], standard.precision).size();
    RingErrors hole = is_paired ? ring_errors(given[i], right[partners[i]], standard)
                                : RingErrors{0, no_such("hole")};
    errors.add(hole.count, within(compose("hole {}", i + 1), std::move(hole.first)));
  }
  std::size_t lacking = 0;
  for (std::size_t j = 0; j < right.size(); ++j) {
    if (has(partners, j)) continue;
    lacking += right[j].size();
    errors.add(0, lacks("hole", right[j]));
  }
  errors.count += std::max(surplus, lacking);
}

std::optional<Fault> area_fault(const Value& given, const Value& right, const Standard& standard) {
  const Value* stated = find(given.record(), "area");
  if (stated == nullptr) return std::nullopt;
  const Polygon rings = rings_in(given);
  Rational own = rings.outer.empty() ? Rational() : abs(signed_area(rings.outer));
  for (const Ring& hole : rings.holes) own -= abs(signed_area(hole));
  if (own > 0 && standard.precision.accepts(stated->number(), own)) return std::nullopt;
  const Shape number = shape::number();
  return within("area", judge::whole()(*stated, right["area"], standard.with(number)).fault);
}

Judgement judge_polygon(const Value& given, const Value& right, const Standard& standard) {
  if (given == right) return {};
  const Polygon theirs = rings_in(given);
  const Polygon ours = rings_in(right);
  RingErrors errors = ring_errors(theirs.outer, ours.outer, standard);
  if (errors.first && standard.verdict_only()) return {0, std::move(errors.first)};
  add_hole_errors(errors, theirs.holes, ours.holes, standard);
  if (auto fault = area_fault(given, right, standard)) errors.add(1, std::move(fault));
  return {std::max<Rational>(1 - errors.count / corner_count(ours), 0), std::move(errors.first)};
}

std::vector<Ring> outlines_in(const Value& polygons) {
  return mapped(polygons.list(), [](const Value& polygon) { return points_in(polygon["outer"]); });
}

/// One region that runs over several lines is read as several.
bool is_right_when_joined(const Value& given, const Value& right, const Standard& standard) {
  if (given.list().size() < 2 || right.list().size() != 1) return false;
  Ring corners;
  for (const Ring& line : outlines_in(given)) append(corners, line);
  Record joined = given.list().back().record();
  joined.front().value = list_of(corners);
  return judge_polygon(joined, right[0], standard).is_right();
}

Judgement judge_regions(const Value& given, const Value& right, const Standard& standard) {
  if (given == right || is_right_when_joined(given, right, standard)) return {};
  const std::vector<Ring> ours = outlines_in(right);
  const std::vector<std::size_t> partners = pair_up(outlines_in(given), ours, standard.precision);
  Judgement result{.credit = 0};
  for (std::size_t i = 0; i < partners.size(); ++i) {
    Judgement region = partners[i] < ours.size()
                           ? judge_polygon(given[i], right[partners[i]], standard)
                           : Judgement{0, no_such("region")};
    result.credit += region.credit;
    if (result.fault || !region.fault) continue;
    result.fault = within(compose("region {}", i + 1), std::move(region.fault));
    result.first_error = i + 1;
  }
  for (std::size_t j = 0; j < ours.size() && !result.fault; ++j) {
    if (!has(partners, j)) result.fault = lacks("region", ours[j]);
  }
  const std::size_t surplus = std::max(partners.size(), ours.size()) - ours.size();
  result.credit = result.credit > surplus ? (result.credit - surplus) / ours.size() : Rational();
  return result;
}

Judgement judge_polyline(const Value& given, const Value& right, const Standard& standard) {
  if (given == right) return {};
  const auto meant = Landmarks(points_in(right)).path_meant(points_in(given), standard.precision);
  return judge::path(identical)(list_of(meant), right, standard);
}

}  // namespace

std::vector<Point> points_in(const Value& list) {
  return mapped(list.list(), [](const Value& point) {
    return Point{as_rational(point[0].number()), as_rational(point[1].number())};
  });
}

Text point_as_written(const Point& point) {
  return compose("({}, {})", as_written(point.x), as_written(point.y));
}

Landmarks::Landmarks(std::vector<Point> points)
    : points_(std::move(points)), tree_(mapped(points_, box_at)) {}

std::vector<Point> Landmarks::matching(const Point& written, const Precision& precision) const {
  spend(100);
  std::vector<Point> found;
  for (const std::size_t i : tree_.meeting(box_at(written).grown(reach(precision)))) {
    const auto& [x, y] = points_[i];
    if (precision.accepts(written.x, x) && precision.accepts(written.y, y)) found.push_back({x, y});
  }
  std::ranges::sort(found, {}, [&](const Point& point) { return squared_length(point - written); });
  return found;
}

std::vector<Point> Landmarks::path_meant(std::span<const Point> written,
                                         const Precision& precision) const {
  std::vector<Point> corners;
  std::vector<Point> run;  // From the last landmark.
  for (const Point& point : written) {
    const std::vector<Point> found = matching(point, precision);
    run.push_back(found.empty() ? point : found.front());
    if (corners.empty()) corners = run;
    if (found.empty() && &point != &written.back()) continue;
    extend(corners, run, precision);
    run = {corners.back()};
  }
  return corners;
}

std::vector<Point> Landmarks::ring_meant(std::vector<Point> written,
                                         const Precision& precision) const {
  if (written.empty()) return written;
  // Cut the ring at a point that must be a corner: a landmark, or else an extreme point.
  const auto landmark = std::ranges::find_if(
      written, [&](const Point& point) { return !matching(point, precision).empty(); });
  std::ranges::rotate(written,
                      landmark == written.end() ? std::ranges::min_element(written) : landmark);
  written.push_back(written.front());
  std::vector<Point> corners = path_meant(written, precision);
  if (corners.size() > 1) corners.pop_back();
  return corners;
}

Shape shape::polygon() {
  const Shape ring = list(point());
  return record(
      {{"outer", ring}, {"holes", list(ring).or_omitted()}, {"area", number().or_omitted()}});
}

Value polygon_value(const Polygon& polygon) {
  return Record{{"outer", list_of(polygon.outer)},
                {"holes", list_of(polygon.holes, [](const Ring& hole) { return list_of(hole); })},
                {"area", area(polygon)}};
}

Polygon rings_in(const Value& polygon) {
  Polygon rings{points_in(polygon["outer"])};
  if (const Value* holes = find(polygon.record(), "holes")) {
    for (const Value& hole : holes->list()) {
      if (!hole.list().empty()) rings.holes.push_back(points_in(hole));
    }
  }
  return rings;
}

Judge judge::polygon() { return judge_polygon; }
Judge judge::regions() { return judge_regions; }
Judge judge::polyline() { return judge_polyline; }

}  // namespace showwork
