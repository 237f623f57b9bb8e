#include "kinds/collisions/separating_axis/kind.hpp"

namespace showwork::separating_axis {
namespace {

/// Scaled so that its first nonzero coordinate is positive, and to small whole numbers if possible.
Vector simplest(const Vector& axis) {
  const Number* first = first_where(axis, [](const Number& x) { return x != 0; });
  if (first == nullptr) return Vector::zero(axis.size());
  const Vector scaled = axis / *first;
  if (!all_of(scaled, &Number::is_rational)) return first->sign() * axis;
  Rational divisor = 1;
  for (const Number& x : scaled) divisor = gcd(divisor, x.rational());
  return scaled / divisor;
}

Point flattened(const Vector& axis) { return {axis[0].rational(), axis[1].rational()}; }

/// As `shadow_of`, but a ring's shadows are found by binary search, because there may be thousands
/// of them. Its axes must be rational.
Callback<Shadow(const Vector&)> projector_of(const Body& body) {
  const auto* ring = std::get_if<Ring>(&body);
  if (ring == nullptr) return std::bind_front(shadow_of, std::cref(body));
  const auto edges = mapped(sides({*ring}), [](const Segment& one) { return one.to - one.from; });
  // A canonical ring's edges are in order of angle, and it turns back at the first that is a
  // quarter turn or more past `way`.
  const auto reach = [ring, edges](const Point& way) {
    const auto edge = std::ranges::lower_bound(edges, Point{-way.y, way.x}, angle_less);
    return dot(way, (*ring)[static_cast<std::size_t>(edge - edges.begin()) % ring->size()]);
  };
  return [reach](const Vector& axis) {
    return Shadow{-reach(-flattened(axis)), reach(flattened(axis))};
  };
}

std::vector<Candidate> candidates_of(const Ring& a, const Ring& b) {
  std::vector<Candidate> candidates;
  std::map<Point, std::size_t> first_with;
  const auto add_normals = [&](const Ring& ring, auto source) {
    const std::size_t edges = ring.size() == 2 ? 1 : ring.size();
    for (std::size_t i = 0; i < edges; ++i) {
      const auto [from, to] = side(ring, i);
      Candidate candidate{.axis = simplest({to.y - from.y, from.x - to.x})};
      candidate.*source = i;
      const auto [first, is_new] = first_with.emplace(flattened(candidate.axis), candidates.size());
      if (!is_new) candidate.repeats = first->second;
      candidates.push_back(std::move(candidate));
    }
  };
  add_normals(a, &Candidate::of_a);
  add_normals(b, &Candidate::of_b);
  return candidates;
}

std::vector<Candidate> candidates_of(const Box& a, const Box& b) {
  std::vector<Candidate> candidates;
  const auto add = [&](Candidate candidate) {
    candidate.axis = simplest(candidate.axis);
    const auto is_parallel = [&](const Candidate& earlier) {
      return cross(earlier.axis, candidate.axis).is_zero() && !earlier.axis.is_zero();
    };
    if (!candidate.axis.is_zero()) candidate.repeats = position_where(candidates, is_parallel);
    candidates.push_back(std::move(candidate));
  };
  for (std::size_t i = 0; i < 3; ++i) add({.of_a = i, .axis = a.axes.at(i)});
  for (std::size_t j = 0; j < 3; ++j) add({.of_b = j, .axis = b.axes.at(j)});
  for (std::size_t i = 0; i < 3; ++i) {
    for (std::size_t j = 0; j < 3; ++j) add({i, j, cross(a.axes.at(i), b.axes.at(j))});
  }
  return candidates;
}

Number push_between(const Shadow& a, const Shadow& b) {
  return std::min(a.high - b.low, b.high - a.low);
}

}  // namespace

Shadow shadow_of(const Body& body, const Vector& axis) {
  if (const auto* box = std::get_if<Box>(&body)) {
    Number radius;
    for (std::size_t i = 0; i < box->axes.size(); ++i) {
      const Vector& way = box->axes.at(i);
      radius += box->half_sizes[i] * abs(dot(axis, way)) / length(way);
    }
    return {dot(axis, box->center) - radius, dot(axis, box->center) + radius};
  }
  const auto product = [&](const Point& corner) { return dot(axis, Vector(corner)); };
  const auto [low, high] = std::ranges::minmax(mapped(std::get<Ring>(body), product));
  return {low, high};
}

Number push_along(const Instance& instance, const Vector& axis) {
  return push_between(shadow_of(instance.a, axis), shadow_of(instance.b, axis));
}

Separation separate(const Instance& instance) {
  const auto& [a, b, has_straight_vertex] = instance;
  auto candidates = instance.is_flat() ? candidates_of(std::get<Ring>(a), std::get<Ring>(b))
                                       : candidates_of(std::get<Box>(a), std::get<Box>(b));
  const auto shadow_of_a = projector_of(a);
  const auto shadow_of_b = projector_of(b);
  std::vector<Trial> trials;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Vector& axis = candidates[i].axis;
    if (candidates[i].repeats || axis.is_zero()) continue;
    Trial& trial =
        trials.emplace_back(Trial{i, candidates[i], shadow_of_a(axis), shadow_of_b(axis)});
    trial.push = push_between(trial.a, trial.b);
    trial.depth = trial.push / length(axis);
  }
  return {std::move(candidates), std::move(trials)};
}

const Trial& deciding(const std::vector<Trial>& trials) {
  const auto first = std::ranges::find_if(trials, &Trial::separates);
  return first != trials.end() ? *first : *std::ranges::min_element(trials, {}, &Trial::depth);
}

Vector separating_move(const Trial& trial) {
  const int way = trial.push == trial.a.high - trial.b.low ? 1 : -1;
  return way * trial.push / squared_length(trial.axis()) * trial.axis();
}

Answers verdict_of(const std::vector<Trial>& trials, std::size_t axis_count) {
  const Trial& trial = deciding(trials);
  if (trial.separates()) return {axis_count, false, trial.axis(), 0};
  return {axis_count, true, std::nullopt, trial.depth};
}

Answers solve(const Instance& instance) {
  const auto [candidates, trials] = separate(instance);
  return verdict_of(trials, candidates.size());
}

}  // namespace showwork::separating_axis
