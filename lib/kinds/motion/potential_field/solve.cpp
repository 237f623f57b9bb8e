#include "kinds/motion/potential_field/kind.hpp"
#include "output/render/plain.hpp"

namespace showwork::potential_field {
namespace {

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

double scale_of(const Instance& instance) {
  return size_of(spot(instance.start)) + size_of(spot(instance.goal)) + instance.range.to_double();
}

/// Whether an error as small as rounding would show in the last position.
bool is_sensitive(const Instance& instance, const std::vector<Sample>& samples) try {
  const auto is_exact = [](auto& one) { return one.at.x.is_exact() && one.at.y.is_exact(); };
  const auto first = std::ranges::find_if_not(samples, is_exact);
  if (first == samples.end()) return false;
  const double nudge = 1e-11 * scale_of(instance);
  const RealPoint nudged = first->at + RealPoint{Number(Ball{nudge}), Number(Ball{0.7 * nudge})};
  const RealPoint end = descend(instance, nudged, samples.end() - first - 1).back().at;
  return size_of(spot(end) - spot(samples.back().at)) > 1e6 * nudge;
} catch (const Error&) {
  return true;
}

/// Whether the forces cancel short of the goal. A robot that the goal hardly pulls is as good as
/// there.
bool is_stuck(const Instance& instance, const Sample& last) {
  const auto is_none = [](const RealPoint& vector) { return size_of(spot(vector)) < 1e-6; };
  if (is_none(to_real(instance.goal) - last.at)) return false;
  return is_none(last.force()) && (instance.attraction == 0 || !is_none(last.attractive));
}

}  // namespace

Gap gap_to(const Obstacle& obstacle, const RealPoint& at) {
  const auto& [outer, holes] = obstacle.shape;
  Positions feet(obstacle.is_disk() ? 1 : 0, to_real(outer[0]));
  bool inside = !obstacle.is_disk() && add_feet(outer, at, feet);
  for (const Ring& hole : holes) inside = add_feet(hole, at, feet) != inside;
  if (inside) return {};
  const RealPoint* nearest = &feet.at(0);
  bool is_tied = false;
  for (const RealPoint& foot : std::span(feet).subspan(1)) {
    const auto order = squared_length(at - foot) <=> squared_length(at - *nearest);
    if (std::is_lt(order)) nearest = &foot;
    if (std::is_lteq(order)) is_tied = std::is_eq(order) && (is_tied || foot != *nearest);
  }
  const Number apart = distance(at, *nearest);
  return apart == 0 ? Gap() : Gap{apart - obstacle.radius, (at - *nearest) / apart, is_tied};
}

Sample sample_at(const Instance& instance, const RealPoint& at, Slip slip) {
  const auto& [start, goal, obstacles, k, eta, range, step, steps] = instance;
  const RealPoint to_goal = to_real(goal) - at;
  Sample sample{at, k * squared_length(to_goal) / 2, k * to_goal};
  const bool has_range = slip != Slip::range_ignored;
  const auto [x, y] = spot(at);
  const double error = 1e-9 * std::hypot(x, y);
  const Box here{x - error, y - error, x + error, y + error};
  for (const Obstacle& obstacle : obstacles) {
    const auto& [called, shape, radius] = obstacle;
    spend(10 + shape.outer.size());
    if (has_range && !Box::around(shape.outer).grown(range + radius).meets(here)) continue;
    const Gap gap = gap_to(obstacle, at);
    if (gap.distance <= 0) throw Error("is on or in the obstacle " + in_quotes(called));
    const Number rho = gap.distance + (slip == Slip::from_center ? radius : 0);
    if (has_range && rho > range) continue;
    if (gap.is_tied && has_range) {
      throw Error("has two nearest points on the obstacle {}, so the push has no direction there",
                  in_quotes(called));
    }
    const Number excess = 1 / rho - 1 / range;
    Number size = eta * excess;
    if (slip != Slip::chain_rule_omitted) size /= slip == Slip::not_normalized ? rho : rho * rho;
    sample.pushes.push_back({&obstacle, gap, eta * excess * excess / 2, size * gap.direction});
    sample.potential += sample.pushes.back().potential;
    sample.repulsive = sample.repulsive + sample.pushes.back().force;
  }
  return sample;
}

std::vector<Sample> descend(const Instance& instance, const RealPoint& first, std::size_t steps,
                            Slip slip) {
  std::vector<Sample> samples{sample_at(instance, first, slip)};
  for (std::size_t n = 1; n <= steps; ++n) {
    const Sample& last = samples.back();
    const RealPoint next = carried_on(last.at + *instance.step * last.force(), scale_of(instance));
    if (size_of(spot(next)) > 1e100) {
      throw Error(R"(after step {} the robot is past the limit of 1e100; use a smaller "step")", n);
    }
    try {
      samples.push_back(sample_at(instance, next, slip));
    } catch (const Error& error) {
      throw Error(R"(after step {} the robot, at {}, {}; use another "step", or fewer "steps")", n,
                  plain(briefly(next)), error.what());
    }
  }
  return samples;
}

Answers answers_for(const Instance& instance, const std::vector<Sample>& samples) {
  const Sample& first = samples.front();
  Answers answers{first.potential, first.attractive, first.repulsive, first.force()};
  if (instance.step) answers.positions = mapped(std::span(samples).subspan(1), &Sample::at);
  return answers;
}

Answers solve(const Instance& instance) {
  const std::vector<Sample> samples = descend(instance, to_real(instance.start), instance.steps);
  Answers answers = answers_for(instance, samples);
  if (is_stuck(instance, samples.back())) {
    const Text where = "The forces cancel at " + briefly(samples.back().at);
    answers.warnings = {
        {"local-minimum", where + ", which is not the goal. The robot is stuck there."}};
  }
  if (is_sensitive(instance, samples)) {
    warn(answers, "sensitive",
         "The smallest change in an early position changes the later ones, so rounding may have "
         "decided them. A smaller step may help.")
        .concerns = {&Answers::positions};
  }
  return answers;
}

}  // namespace showwork::potential_field
