#include "marking/judges/polygon_judges.hpp"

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

}  // namespace showwork
