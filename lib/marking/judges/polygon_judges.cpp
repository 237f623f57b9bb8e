#include "marking/judges/polygon_judges.hpp"

#include <algorithm>

#include "marking/judges/corners.hpp"
#include "marking/judges/judges.hpp"
#include "marking/judges/ring_errors.hpp"

namespace showwork {
namespace {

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
    RingErrors hole{0, no_such("hole")};
    if (partners[i] < right.size()) {
      hole = ring_errors(given[i], right[partners[i]], standard);
    } else {
      surplus += Landmarks({}).ring_meant(given[i], standard.precision).size();
    }
    errors.add(hole.count, within(compose("hole {}", i + 1), std::move(hole.first)));
  }
  std::size_t lacking = 0;
  for (std::size_t j = 0; j < right.size(); ++j) {
    if (std::ranges::count(partners, j) > 0) continue;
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
  return within("area",
                judge::whole()(*stated, right["area"], standard.with(shape::number())).fault);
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
  std::vector<Ring> outlines;
  for (const Value& polygon : polygons.list()) outlines.push_back(points_in(polygon["outer"]));
  return outlines;
}

/// One region that runs over several lines is read as several.
bool is_right_when_joined(const Value& given, const Value& right, const Standard& standard) {
  if (given.list().size() < 2 || right.list().size() != 1) return false;
  Ring corners;
  for (const Ring& line : outlines_in(given)) {
    corners.insert(corners.end(), line.begin(), line.end());
  }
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
    if (std::ranges::count(partners, j) == 0) result.fault = lacks("region", ours[j]);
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
