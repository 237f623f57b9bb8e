

#include "kinds/motion/potential_field/kind.hpp"
#include "output/render/plain.hpp"

namespace showwork::potential_field {
namespace {

/// A force or a distance under this counts as none.
constexpr double negligible = 1e-6;

/// Adds the points of the ring that are nearer than those beside them. Returns whether it surrounds
/// the point, which is of no use if that is on it.
bool add_feet(const Ring& ring, const RealPoint& at, Positions& feet) {
  spend(60 * ring.size());
  bool inside = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [from, to] = side(ring, i);
    const Point& before = ring[(i + ring.size() - 1) % ring.size()];
    const RealPoint out = at - to_real(from);
    const RealPoint way = to_real(to - from);
    const Number along = dot(out, way);
    if (along <= 0) {
      if (dot(out, to_real(before - from)) <= 0) feet.push_back(to_real(from));
    } else if (along < squared_length(way)) {
      feet.push_back(to_real(from) + (along / squared_length(way)) * way);
    }
    const bool rises = to.y > at.y;
    if ((from.y > at.y) != rises && (cross(way, out) > 0) == rises) inside = !inside;
  }
  return inside;
}

bool may_reach(const Obstacle& obstacle, const Number& range, const Spot& at) {
  const double error = 1e-9 * size_of(at);
  return Box::around(obstacle.shape.outer)
      .grown(range + obstacle.radius)
      .meets({at.x - error, at.y - error, at.x + error, at.y + error});
}

double scale_of(const Instance& instance) {
  return size_of(spot(instance.start)) + size_of(spot(instance.goal)) + instance.range.to_double();
}

/// Whether an error as small as rounding would show in the last position.
bool is_sensitive(const Instance& instance, const std::vector<Sample>& samples) {
  const auto is_rounded = [](const Sample& one) {
    return !one.at.x.is_exact() || !one.at.y.is_exact();
  };
  const auto first = std::ranges::find_if(samples, is_rounded);
  if (first == samples.end()) return false;
  const double nudge = 1e-11 * scale_of(instance);
  const RealPoint nudged = first->at + RealPoint{Number(Ball{nudge}), Number(Ball{0.7 * nudge})};
  try {
    const RealPoint end = descend(instance, nudged, samples.end() - first - 1).back().at;
    return size_of(spot(end) - spot(samples.back().at)) > 1e6 * nudge;
  } catch (const Error&) {
    return true;
  }
}

}  // namespace

Gap gap_to(const Obstacle& obstacle, const RealPoint& at) {
  Positions feet;
  if (obstacle.is_disk()) {
    feet = {to_real(obstacle.shape.outer[0])};
  } else {
    bool inside = add_feet(obstacle.shape.outer, at, feet);
    for (const Ring& hole : obstacle.shape.holes) inside = add_feet(hole, at, feet) != inside;
    if (inside) return {};
  }
  const RealPoint* nearest = &feet.at(0);
  bool is_tied = false;
  for (const RealPoint& foot : std::span(feet).subspan(1)) {
    const auto order = squared_length(at - foot) <=> squared_length(at - *nearest);
    if (std::is_lt(order)) nearest = &foot;
    if (std::is_lteq(order)) is_tied = std::is_eq(order) && (is_tied || foot != *nearest);
  }
  const Number apart = distance(at, *nearest);
  if (apart == 0) return {};
  return {apart - obstacle.radius, (at - *nearest) / apart, is_tied};
}

Sample sample_at(const Instance& instance, const RealPoint& at, Slip slip) {
  const RealPoint to_goal = to_real(instance.goal) - at;
  Sample sample{at, instance.attraction * squared_length(to_goal) / 2,
                instance.attraction * to_goal};
  const bool has_range = slip != Slip::range_ignored;
  const Spot rough = spot(at);
  for (const Obstacle& obstacle : instance.obstacles) {
    spend(10 + obstacle.shape.outer.size());
    if (has_range && !may_reach(obstacle, instance.range, rough)) continue;
    const Gap gap = gap_to(obstacle, at);
    if (gap.distance <= 0) throw Error("is on or in the obstacle " + in_quotes(obstacle.name));
    const Number rho = gap.distance + (slip == Slip::from_center ? obstacle.radius : 0);
    if (has_range && rho > instance.range) continue;
    if (gap.is_tied && has_range) {
      throw Error(
          "has two nearest points on the obstacle {}, so the push has no "
          "direction there",
          in_quotes(obstacle.name));
    }
    const Number excess = 1 / rho - 1 / instance.range;
    Number size = instance.repulsion * excess;
    if (slip != Slip::chain_rule_omitted) size /= slip == Slip::not_normalized ? rho : rho * rho;
    const Push& push = sample.pushes.emplace_back(
        Push{&obstacle, gap, instance.repulsion * excess * excess / 2, size * gap.direction});
    sample.potential += push.potential;
    sample.repulsive = sample.repulsive + push.force;
  }
  return sample;
}

std::vector<Sample> descend(const Instance& instance, const RealPoint& first, std::size_t steps,
                            Slip slip) {
  std::vector<Sample> samples{sample_at(instance, first, slip)};
  while (samples.size() <= steps) {
    const Sample& last = samples.back();
    const RealPoint next = carried_on(last.at + *instance.step * last.force(), scale_of(instance));
    if (size_of(spot(next)) > 1e100) {
      throw Error(R"(after step {} the robot is past the limit of 1e100; use a )"
                  R"(smaller "step")",
                  samples.size());
    }
    try {
      samples.push_back(sample_at(instance, next, slip));
    } catch (const Error& error) {
      throw Error(R"(after step {} the robot, at {}, {}; use another "step", or fewer )"
                  R"("steps")",
                  samples.size(), plain(briefly(next)), error.what());
    }
  }
  return samples;
}

Answers answers_for(const Instance& instance, const std::vector<Sample>& samples) {
  const Sample& first = samples.front();
  Answers answers{first.potential, first.attractive, first.repulsive, first.force()};
  if (!instance.step) return answers;
  answers.positions = Positions();
  for (const Sample& sample : std::span(samples).subspan(1)) {
    answers.positions->push_back(sample.at);
  }
  return answers;
}

Answers solve(const Instance& instance) {
  const std::vector<Sample> samples =
      descend(instance, to_real(instance.start), steps_of(instance));
  Answers answers = answers_for(instance, samples);
  const Sample& last = samples.back();
  // A robot that only the goal pulls, and so gently, is as good as there.
  const bool has_arrived = size_of(spot(to_real(instance.goal) - last.at)) < negligible ||
                           (instance.attraction > 0 && size_of(spot(last.attractive)) < negligible);
  if (size_of(spot(last.force())) < negligible && !has_arrived) {
    answers.warnings.push_back(
        {"local-minimum", compose("The forces cancel at {}, which is not the goal. The robot is "
                                  "stuck there.",
                                  briefly(last.at))});
  }
  if (is_sensitive(instance, samples)) {
    answers.warnings.push_back(
        {"sensitive",
         "The smallest change in an early position changes the later ones, so rounding may have "
         "decided them. A smaller step may help.",
         {&Answers::positions}});
  }
  return answers;
}

}  // namespace showwork::potential_field
