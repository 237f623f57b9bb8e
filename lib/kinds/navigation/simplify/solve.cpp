
#include "kinds/navigation/simplify/kind.hpp"

namespace showwork::simplify {
namespace {

Ball larger(const Ball& a, const Ball& b) {
  return {std::max(a.middle, b.middle), a.radius + b.radius};
}

Rational larger(const Rational& a, const Rational& b) { return std::max(a, b); }

/// The part of a span that distances are measured to.
enum class Target { only_point, line, segment };

Target target_of(const Segment& span, Measure measure) {
  if (span.from == span.to) return Target::only_point;
  // Vertical distances have the same order as distances to the line, unless the line is vertical.
  if (measure == Measure::vertical) {
    return span.from.x == span.to.x ? Target::segment : Target::line;
  }
  return measure == Measure::line ? Target::line : Target::segment;
}

/// A function that orders points as their distances from a span do, and needs no division.
template <class Scalar>
auto remoteness(const Vector2<Scalar>& from, const Vector2<Scalar>& to, Target target) {
  const Vector2<Scalar> way = to - from;
  return [=, whole = squared_length(way)](const Vector2<Scalar>& point) {
    const Vector2<Scalar> out = point - from;
    if (target == Target::only_point) return squared_length(out);
    const Scalar along = dot(out, way);
    const Scalar beyond =
        target == Target::segment ? larger(Scalar{}, larger(-along, along - whole)) : Scalar{};
    return squared_length(Vector2<Scalar>{cross(way, out), beyond});
  };
}

}  // namespace

Point foot(const Point& point, const Segment& span, Measure measure) {
  const Point way = span.to - span.from;
  if (measure == Measure::line && way != Point{}) {
    return span.at(dot(point - span.from, way) / squared_length(way));
  }
  if (measure == Measure::vertical && way.x != 0) return span.at((point.x - span.from.x) / way.x);
  return nearest_point(span, point);
}

bool Outline::Farther::operator()(const Deviation& a, const Deviation& b) const {
  if (const auto order = a.squared <=> b.squared; std::is_neq(order)) return std::is_gt(order);
  return highest_wins_ties ? a.point > b.point : a.point < b.point;
}

Outline::Outline(const Instance& instance)
    : instance_(instance),
      farthest_after_{{instance.last(), std::nullopt}},
      queue_(Farther{instance.highest_wins_ties}) {
  rough_.reserve(instance.points.size());
  for (const auto& [x, y] : instance.points) rough_.push_back({Ball::around(x), Ball::around(y)});
  survey(0, instance.last());
}

std::vector<std::size_t> Outline::kept() const {
  std::vector<std::size_t> points;
  points.reserve(farthest_after_.size());
  for (const auto& span : farthest_after_) points.push_back(span.first);
  return points;
}

Deviation Outline::deviation(std::size_t point) const {
  const auto after = farthest_after_.upper_bound(point);
  return measure(point, std::prev(after)->first, after->first);
}

std::optional<Deviation> Outline::farthest() const {
  return queue_.empty() ? std::nullopt : std::optional(*queue_.begin());
}

std::optional<Deviation> Outline::next() const {
  if (queue_.empty()) return std::nullopt;
  const auto& epsilon = instance_.epsilon;
  if (!epsilon) return farthest_after_.size() < instance_.keep ? farthest() : std::nullopt;
  const auto order = Number(queue_.begin()->squared) <=> *epsilon * *epsilon;
  const bool is_far = instance_.adds_at_epsilon ? std::is_gteq(order) : std::is_gt(order);
  return is_far ? farthest() : std::nullopt;
}

void Outline::add(std::size_t point) {
  const auto after = farthest_after_.upper_bound(point);
  const auto before = std::prev(after);
  if (before->second) queue_.erase(*before->second);
  survey(before->first, point);
  survey(point, after->first);
}

Deviation Outline::measure(std::size_t point, std::size_t from, std::size_t to) const {
  const std::vector<Point>& at = instance_.points;
  return {point, from, to,
          squared_length(at[point] - foot(at[point], {at[from], at[to]}, instance_.measure))};
}

/// Floating point rules out most of the points between the two, and the rest are compared exactly.
void Outline::survey(std::size_t from, std::size_t to) {
  std::optional<Deviation>& farthest = farthest_after_[from];
  farthest.reset();
  if (to == from + 1) return;
  const std::vector<Point>& at = instance_.points;
  const Target target = target_of({at[from], at[to]}, instance_.measure);
  std::vector<Ball> sizes(to - from - 1);
  std::ranges::transform(std::span(rough_).subspan(from + 1, sizes.size()), sizes.begin(),
                         remoteness(rough_[from], rough_[to], target));
  const Ball top = std::ranges::max(sizes, {}, &Ball::middle);
  std::vector<std::size_t> contenders;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if ((top - sizes[i]).sure_sign() <= 0) contenders.push_back(from + 1 + i);
  }
  spend(2 * sizes.size());

  if (instance_.highest_wins_ties) std::ranges::reverse(contenders);
  const auto exactly = remoteness(at[from], at[to], target);
  std::vector<Rational> exact(contenders.size());
  std::ranges::transform(contenders, exact.begin(), [&](std::size_t i) {
    Rational size = exactly(at[i]);
    spend(size.is_integer() ? 10 : 60);
    return size;
  });
  const std::size_t winner = std::ranges::max_element(exact) - exact.begin();
  farthest = measure(contenders[winner], from, to);
  queue_.insert(*farthest);
}

Simplification simplified(const Instance& instance) {
  Outline outline(instance);
  std::vector<Deviation> added;
  while (auto next = outline.next()) {
    outline.add(next->point);
    added.push_back(*std::move(next));
  }
  return {std::move(added), outline.farthest(), outline.kept()};
}

std::optional<Simplification> adding(const Instance& instance,
                                     const std::vector<std::size_t>& points) {
  Outline outline(instance);
  std::vector<Deviation> added;
  for (const std::size_t point : points) {
    if (point > instance.last() || outline.keeps(point)) return std::nullopt;
    added.push_back(outline.deviation(point));
    outline.add(point);
  }
  return Simplification{std::move(added), outline.farthest(), outline.kept()};
}

Answers answers_of(const Instance& instance, const Simplification& result) {
  std::vector<std::size_t> added;
  std::vector<Number> distances;
  std::vector<Point> curve;
  for (const Deviation& one : result.added) {
    added.push_back(one.point);
    distances.push_back(one.distance());
  }
  curve.reserve(result.kept.size());
  for (const std::size_t point : result.kept) curve.push_back(instance.points[point]);
  return {std::move(added), std::move(distances), std::move(curve)};
}

Answers solve(const Instance& instance) { return answers_of(instance, simplified(instance)); }

}  // namespace showwork::simplify
