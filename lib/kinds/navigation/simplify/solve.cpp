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
  const bool is_like_line = measure == Measure::vertical && span.from.x != span.to.x;
  return measure == Measure::line || is_like_line ? Target::line : Target::segment;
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

Outline::Outline(const Instance& instance) : instance_(instance) {
  for (const auto& [x, y] : instance.points) rough_.push_back({Ball::around(x), Ball::around(y)});
  farthest_after_[instance.last()] = std::nullopt;
  survey(0, instance.last());
}

Deviation Outline::deviation(std::size_t point) const {
  const auto after = farthest_after_.upper_bound(point);
  return measure(point, std::prev(after)->first, after->first);
}

std::optional<Deviation> Outline::next() const {
  if (queue_.empty()) return std::nullopt;
  const Deviation& farthest = *queue_.begin();
  bool goes_on = farthest_after_.size() < instance_.keep;
  if (const auto& epsilon = instance_.epsilon) {
    const auto order = Number(farthest.squared) <=> *epsilon * *epsilon;
    goes_on = instance_.adds_at_epsilon ? std::is_gteq(order) : std::is_gt(order);
  }
  return goes_on ? std::optional(farthest) : std::nullopt;
}

void Outline::add(const Deviation& step) {
  queue_.erase(farthest_after_[step.from].value());
  survey(step.from, step.point);
  survey(step.point, step.to);
  added_.push_back(step);
}

Simplification Outline::result() && {
  return {std::move(added_), queue_.empty() ? std::nullopt : std::optional(*queue_.begin()),
          mapped(farthest_after_, [](const auto& span) { return span.first; })};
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
  const auto roughly = remoteness(rough_[from], rough_[to], target);
  const auto sizes = mapped(std::span(rough_).subspan(from + 1, to - from - 1), roughly);
  const Ball top = std::ranges::max(sizes, {}, &Ball::middle);
  auto contenders =
      positions_where(sizes, [&](Ball size) { return (top - size).sure_sign() <= 0; });
  spend(2 * sizes.size());

  if (instance_.highest_wins_ties) std::ranges::reverse(contenders);
  const auto exactly = remoteness(at[from], at[to], target);
  const std::vector<Rational> exact = mapped(contenders, [&](std::size_t i) {
    Rational size = exactly(at[from + 1 + i]);
    spend(size.is_integer() ? 10 : 60);
    return size;
  });
  const std::size_t winner = std::ranges::max_element(exact) - exact.begin();
  farthest = measure(from + 1 + contenders[winner], from, to);
  queue_.insert(*farthest);
}

Simplification simplified(const Instance& instance) {
  Outline outline(instance);
  while (const auto next = outline.next()) outline.add(*next);
  return std::move(outline).result();
}

Answers answers_of(const Instance& instance, const Simplification& result) {
  return {mapped(result.added, &Deviation::point), mapped(result.added, &Deviation::distance),
          mapped(result.kept, [&](std::size_t point) { return instance.points[point]; })};
}

Answers solve(const Instance& instance) { return answers_of(instance, simplified(instance)); }

}  // namespace showwork::simplify
