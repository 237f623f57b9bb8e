
#include "kinds/collisions/separating_axis/kind.hpp"

namespace showwork::separating_axis {
namespace {

bool is_rational(const Vector& vector) { return all_of(vector, &Number::is_rational); }

/// Scaled so that its first nonzero coordinate is positive, and to small whole numbers if possible.
Vector simplest(const Vector& axis) {
  const auto first = std::ranges::find_if(axis, [](const Number& x) { return x != 0; });
  if (first == axis.end()) return Vector::zero(axis.size());
  const Vector scaled = axis / *first;
  if (!is_rational(scaled)) return first->sign() * axis;
  Rational divisor = 1;
  for (const Number& x : scaled) divisor = gcd(divisor, x.rational());
  return scaled / divisor;
}

Point flattened(const Vector& axis) { return {axis[0].rational(), axis[1].rational()}; }

/// Finds a convex ring's shadows by binary search, because there may be thousands of them.
class Outline {
 public:
  explicit Outline(const Ring& ring) : ring_(ring) {
    edges_.reserve(ring.size());
    for (const Segment& edge : sides({ring})) edges_.push_back(edge.to - edge.from);
  }

  Shadow operator()(const Vector& axis) const {
    const Point way = flattened(axis);
    return {dot(way, farthest(-way)), dot(way, farthest(way))};
  }

 private:
  /// A canonical ring's edges are in order of angle, and it turns back at the first that is a
  /// quarter turn or more past `way`.
  const Point& farthest(const Point& way) const {
    const auto edge = std::ranges::lower_bound(edges_, Point{-way.y, way.x}, angle_less);
    return ring_[static_cast<std::size_t>(edge - edges_.begin()) % ring_.size()];
  }

  const Ring& ring_;
  std::vector<Point> edges_;
};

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
    const auto first = std::ranges::find_if(candidates, [&](const Candidate& earlier) {
      return cross(earlier.axis, candidate.axis).is_zero() && !earlier.axis.is_zero();
    });
    if (first != candidates.end() && !candidate.axis.is_zero()) {
      candidate.repeats = first - candidates.begin();
    }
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

template <class Project>
Separation try_each(std::vector<Candidate> candidates, const Project& a, const Project& b) {
  std::vector<Trial> trials;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Vector& axis = candidates[i].axis;
    if (candidates[i].repeats || axis.is_zero()) continue;
    Trial& trial = trials.emplace_back(Trial{i, candidates[i], a(axis), b(axis)});
    trial.push = push_between(trial.a, trial.b);
    trial.depth = trial.push / length(axis);
  }
  return {std::move(candidates), std::move(trials)};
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
  std::vector<Number> products;
  for (const Point& corner : std::get<Ring>(body)) products.push_back(dot(axis, Vector(corner)));
  return {std::ranges::min(products), std::ranges::max(products)};
}

Number push_along(const Instance& instance, const Vector& axis) {
  return push_between(shadow_of(instance.a, axis), shadow_of(instance.b, axis));
}

Separation separate(const Instance& instance) {
  if (instance.is_flat()) {
    const auto& a = std::get<Ring>(instance.a);
    const auto& b = std::get<Ring>(instance.b);
    return try_each(candidates_of(a, b), Outline(a), Outline(b));
  }
  const auto shadows = [](const Body& body) {
    return [&body](const Vector& axis) { return shadow_of(body, axis); };
  };
  return try_each(candidates_of(std::get<Box>(instance.a), std::get<Box>(instance.b)),
                  shadows(instance.a), shadows(instance.b));
}

const Trial& deciding(const std::vector<Trial>& trials) {
  const auto first = std::ranges::find_if(trials, &Trial::separates);
  return first != trials.end() ? *first : *std::ranges::min_element(trials, {}, &Trial::depth);
}

Vector separating_move(const Trial& trial) {
  const int way = trial.push == trial.a.high - trial.b.low ? 1 : -1;
  return way * trial.push / squared_length(trial.axis()) * trial.axis();
}

Answers verdict_of(const std::vector<Trial>& trials) {
  const Trial& trial = deciding(trials);
  if (trial.separates()) return {.overlap = false, .axis = trial.axis(), .depth = 0};
  return {.overlap = true, .axis = std::nullopt, .depth = trial.depth};
}

Answers answers_of(const Separation& separation) {
  Answers answers = verdict_of(separation.trials);
  answers.axis_count = separation.candidates.size();
  return answers;
}

Answers solve(const Instance& instance) { return answers_of(separate(instance)); }

}  // namespace showwork::separating_axis
