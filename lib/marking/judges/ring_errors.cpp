#include "marking/judges/ring_errors.hpp"

#include <algorithm>
#include <set>

#include "marking/judges/corners.hpp"
#include "marking/judges/judges.hpp"

namespace showwork {
namespace {

/// Those of `points` that are not among `others`.
Ring without(Ring points, const Ring& others) {
  const std::set<Point> known(others.begin(), others.end());
  std::erase_if(points, [&](const Point& point) { return known.contains(point); });
  return points;
}

Fault wrong_corner(const Point& given, const Point& right, const Precision& precision) {
  const Text written = point_as_written(given);
  const auto is_near = [&](const Rational& theirs, const Rational& ours) {
    return precision.accepts(theirs, ours) || precision.is_near_miss(theirs, ours);
  };
  if (!is_near(given.x, right.x) || !is_near(given.y, right.y)) {
    return {.correction = compose("the corner {} should be {}", written, right),
            .hint = compose("{} is not a corner", written),
            .subject = right};
  }
  const Text advice = compose("write each coordinate {}", precision.describe());
  return {.correction = compose("{} is not precise enough for {}; {}", written, right, advice),
          .hint = compose("{} is not precise enough; {}", written, advice),
          .subject = right};
}

Fault ring_fault(const Ring& given, const Ring& right, const Precision& precision) {
  const Ring strays = without(given, right);
  const Ring missing = without(right, given);
  if (strays.size() == 1 && missing.size() == 1) {
    return wrong_corner(strays.front(), missing.front(), precision);
  }
  const auto all = [&] { return compose("the corners should be {}", corners_text(right)); };
  const Value subject = missing.empty() ? Value() : Value(missing.front());
  if (!strays.empty()) {
    const Text hint = compose("{} is not a corner", point_as_written(strays.front()));
    return {.correction = hint + "; " + all(), .hint = hint, .subject = subject};
  }
  if (missing.empty()) {
    const Text hint = "the corners are not in order around the boundary";
    return {.correction = compose("{}; a correct order is {}", hint, corners_text(right)),
            .hint = hint};
  }
  return {.correction =
              missing.size() == 1 ? compose("the corner {} is missing", missing.front()) : all(),
          .hint = "something is missing",
          .subject = subject};
}

/// `ring` begun at `corner`, if it has it.
Ring from_corner(Ring ring, const Point& corner) {
  std::ranges::rotate(ring, std::ranges::find(ring, corner));
  return ring;
}

}  // namespace

Text corners_text(const Ring& ring) { return shown(list_of(ring), shape::list(shape::point())); }

RingErrors ring_errors(const Ring& written, Ring right, const Standard& standard) {
  if (written == right) return {};
  const Landmarks landmarks(right);
  const Ring given = landmarks.ring_meant(written, standard.precision);
  if (given.size() == 2 && rectangle(given[0], given[1]) == right) return {};
  // Corners so close that they round to one point need be written only once.
  Ring covered;
  for (const Point& point : written) {
    std::ranges::copy(landmarks.matching(point, standard.precision), std::back_inserter(covered));
  }
  right = without(std::move(right), without(std::move(covered), given));

  const Ring forwards = from_corner(given, right.front());
  const Ring backwards = from_corner({given.rbegin(), given.rend()}, right.front());
  if (forwards == right || backwards == right) return {};
  if (standard.verdict_only) return {right.size(), Fault::wordless()};

  Rational credit;
  if (given.size() < 2 * right.size() && without(given, right).size() < given.size()) {
    const Shape ring = shape::list(shape::point());
    const Judge cycle = judge::cycle("corner", identical);
    for (const Ring* way : {&forwards, &backwards}) {
      credit = std::max(credit, cycle(list_of(*way), list_of(right), standard.with(ring)).credit);
    }
  }
  return {(1 - credit) * right.size(), ring_fault(given, right, standard.precision)};
}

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
  for (const Pair& pair : pairs) {
    if (partners[pair.given] == right.size() && taken.insert(pair.right).second) {
      partners[pair.given] = pair.right;
    }
  }
  return partners;
}

}  // namespace showwork
