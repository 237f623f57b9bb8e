#include <queue>

#include "kinds/physics/velocity_obstacle/kind.hpp"

namespace showwork::velocity_obstacle {
namespace {

/// The line through `origin` along `way`; or, with no `way`, a circle about it.
struct Curve {
  Edge edge;
  RealPoint origin;
  std::optional<RealPoint> way;
  Number radius;
};

std::vector<Curve> curves_of(const Cone& cone, std::size_t i) {
  std::vector<Curve> all{{{i, 1}, cone.apex, cone.side(1)}, {{i, -1}, cone.apex, cone.side(-1)}};
  if (cone.horizon) all.push_back({{i, 0}, cone.cap_center(), {}, cone.cap_radius()});
  return all;
}

RealPoint foot_of(const RealPoint& point, const RealPoint& origin, const RealPoint& way) {
  return origin + dot(point - origin, way) / squared_length(way) * way;
}

std::vector<Candidate> nearest_on(const Curve& curve, const RealPoint& point) {
  if (curve.way) return {{foot_of(point, curve.origin, *curve.way)}};
  // From the centre the whole cap ties, and its two ends are the feet on the sides.
  const RealPoint out = point - curve.origin;
  if (out == RealPoint()) return {};
  return {{curve.origin, curve.radius / squared_length(out) * out, squared_length(out)}};
}

std::vector<Candidate> on_circle(const Curve& circle, const RealPoint& from, const RealPoint& way) {
  const RealPoint foot = foot_of(circle.origin, from, way);
  const Number spare = circle.radius * circle.radius - squared_length(foot - circle.origin);
  if (spare < 0) return {};
  return {{foot, way, spare / squared_length(way)}, {foot, -way, spare / squared_length(way)}};
}

std::vector<Candidate> meetings(const Curve& a, const Curve& b) {
  const RealPoint gap = b.origin - a.origin;
  if (a.way && b.way) {
    if (cross(*a.way, *b.way) == 0) return {};
    return {{a.origin + cross(gap, *b.way) / cross(*a.way, *b.way) * *a.way}};
  }
  // A cap joins the sides of its own cone smoothly, which makes no corner.
  if (a.edge.cone == b.edge.cone) return {};
  if (a.way) return on_circle(b, a.origin, *a.way);
  if (b.way) return on_circle(a, b.origin, *b.way);
  if (gap == RealPoint()) return {};
  const Number share = (1 + (a.radius * a.radius - b.radius * b.radius) / squared_length(gap)) / 2;
  return on_circle(a, a.origin + share * gap, {-gap.y, gap.x});
}

}  // namespace

// The nearest allowed velocity is the preferred one, the nearest point of an edge, or a point where
// two edges meet. These are tried nearest first, and a cone's edges join in only once it has
// forbidden a trial. The first trial that no cone forbids is then the best for the cones that have
// joined, and so for all of them.
Search nearest_allowed(const Instance& instance) {
  const Cones cones = cones_of(instance);
  const RealPoint& preferred = instance.agent.velocity;
  std::vector<Trial> made;
  std::vector<Ball> rough;  // Their squared changes.
  const auto comes_later = [&](std::size_t a, std::size_t b) {
    if (const int sign = (rough[a] - rough[b]).sure_sign(); sign != 0) return sign > 0;
    const auto order = compare(made[a].squared_change, made[b].squared_change);
    return std::is_eq(order) ? a > b : std::is_gt(order);
  };
  std::priority_queue waiting(comes_later, std::vector<std::size_t>());
  const auto squared_change = [&](const RealPoint& v) { return squared_length(v - preferred); };
  const auto add = [&](const std::vector<Candidate>& velocities, const std::vector<Edge>& edges) {
    for (const Candidate& velocity : velocities) {
      spend(2'000);
      made.push_back({velocity, edges, velocity.apply(squared_change)});
      rough.push_back(made.back().squared_change.value().rough());
      waiting.push(made.size() - 1);
    }
  };
  std::vector<std::size_t> joined;
  std::vector<Curve> curves;
  const auto join = [&](std::size_t i) {
    joined.push_back(i);
    for (const Curve& curve : curves_of(cones[i], i)) {
      add(nearest_on(curve, preferred), {curve.edge});
      for (const Curve& other : curves) add(meetings(other, curve), {other.edge, curve.edge});
      curves.push_back(curve);
    }
  };
  Search search;
  auto& [trials, best] = search;
  for (add({{preferred}}, {}); !waiting.empty();) {
    Trial next = made[waiting.top()];
    if (!best.empty() && std::is_gt(compare(next.squared_change, best[0].squared_change))) break;
    waiting.pop();
    const auto* old = first_where(joined, [&](auto i) { return cones[i].forbids(next.velocity); });
    next.forbidden_by = old != nullptr ? *old : forbidder(cones, next.velocity);
    if (next.forbidden_by && old == nullptr) join(*next.forbidden_by);
    if (best.empty()) trials.push_back(next);
    if (!next.forbidden_by) best.push_back(next);
  }
  return search;
}

RealPoint Candidate::value() const {
  return {apply(std::mem_fn(&RealPoint::x)).value(), apply(std::mem_fn(&RealPoint::y)).value()};
}

NestedRoot Candidate::apply(const Callback<Number(const RealPoint&)>& polynomial) const {
  const Number middle = polynomial(base);
  if (radicand == 0) return {middle};
  // Three values fix a quadratic along the line through `base`.
  const Number ahead = polynomial(base + offset);
  const Number behind = polynomial(base - offset);
  return {middle + radicand * ((ahead + behind) / 2 - middle), (ahead - behind) / 2, radicand};
}

bool Cone::forbids(const Candidate& velocity) const {
  spend(40);
  const Candidate relative{velocity.base - apex, velocity.offset, velocity.radicand};
  const auto holds = [&](const auto& excess) { return relative.apply(excess).sign() > 0; };
  const auto approaches = [&](const RealPoint& u) { return dot(u, gap); };
  const auto passes_too_near = [&](const RealPoint& u) {
    return reach * reach * squared_length(u) - cross(u, gap) * cross(u, gap);
  };
  const auto nears_in_time = [&](auto& u) { return *horizon * squared_length(u) - dot(u, gap); };
  const auto ends_too_near = [&](auto& u) {
    return reach * reach - squared_length(gap - *horizon * u);
  };
  return holds(approaches) && holds(passes_too_near) &&
         (!horizon || holds(nears_in_time) || holds(ends_too_near));
}

std::vector<Number> Cone::overlap(const RealPoint& velocity) const {
  if (!Cone{apex, gap, reach}.forbids({velocity})) return {};
  const RealPoint u = velocity - apex;
  return quadratic_roots(squared_length(u), -2 * dot(u, gap), squared_length(gap) - reach * reach);
}

Cones cones_of(const Instance& instance) {
  const auto& [agent, others, horizon, queries] = instance;
  return mapped(others, [&](const Walker& one) {
    return Cone{one.velocity, one.position - agent.position, one.radius + agent.radius, horizon};
  });
}

std::optional<std::size_t> forbidder(const Cones& cones, const Candidate& velocity) {
  return position_where(cones, [&](const Cone& cone) { return cone.forbids(velocity); });
}

ByName<Angles> angles_of(const Instance& instance) {
  return mapped(cones_of(instance), [&](const Cone& cone, std::size_t i) {
    const Number way = atan2_degrees(cone.gap.y, cone.gap.x);
    const Number half = atan2_degrees(cone.reach, cone.tangent());
    return Named<Angles>{instance.others[i].name, {cone.apex, way, half}};
  });
}

Answers solve(const Instance& instance) {
  const Cones cones = cones_of(instance);
  const RealPoint& v = instance.agent.velocity;
  const auto forbids = [&](const Cone& cone) { return cone.forbids({v}); };
  const auto times = filtered(cones, forbids, [&](const Cone& cone) { return cone.overlap(v)[0]; });
  constexpr auto none = std::nullopt;
  Answers answers{angles_of(instance), !times.empty(), none, {}, none, none};
  if (!times.empty()) answers.time = std::ranges::min(times);
  const auto is_allowed = [&](const RealPoint& query) { return !forbidder(cones, {query}); };
  if (!instance.queries.empty()) answers.allowed = mapped(instance.queries, is_allowed);
  const std::vector<Trial> best = nearest_allowed(instance).best;
  if (best.empty()) return answers;
  answers.best = best.front().velocity.value();
  answers.change = sqrt(best.front().squared_change.value());
  return answers;
}

}  // namespace showwork::velocity_obstacle
