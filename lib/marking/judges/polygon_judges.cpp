#include "marking/judges/polygon_judges.hpp"

#include "core/base/idioms.hpp"
#include "marking/judges/judges.hpp"

namespace showwork {
namespace {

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
  if (standard.verdict_only) return {right.size(), Fault::wordless()};

  Rational credit;
  if (given.size() < 2 * right.size() && without(given, right).size() < given.size()) {
    const Shape ring = shape::list(shape::point());
    const Judge cycle = judge::cycle("corner", identical);
    const Standard likeness = changed(standard.with(ring), &Standard::likeness_only, true);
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
  if (errors.first && standard.verdict_only) return {0, std::move(errors.first)};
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
