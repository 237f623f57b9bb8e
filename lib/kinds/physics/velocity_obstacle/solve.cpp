
#include "kinds/physics/velocity_obstacle/kind.hpp"

namespace showwork::velocity_obstacle {

NestedRoot Candidate::apply(const std::function<Number(const RealPoint&)>& polynomial) const {
  const Number middle = polynomial(base);
  if (radicand == 0) return {middle};
  // Three values fix a quadratic along the line through `base`.
  const Number ahead = polynomial(base + offset);
  const Number behind = polynomial(base - offset);
  return {middle + radicand * ((ahead + behind) / 2 - middle), (ahead - behind) / 2, radicand};
}

RealPoint Candidate::value() const {
  return {apply(&RealPoint::x).value(), apply(&RealPoint::y).value()};
}

Number Cone::tangent() const { return sqrt(squared_length(gap) - reach * reach); }

RealPoint Cone::side(int which) const {
  return tangent() * gap + which * reach * RealPoint{-gap.y, gap.x};
}

bool Cone::forbids(const Candidate& velocity) const {
  spend(40);
  const Candidate relative{velocity.base - apex, velocity.offset, velocity.radicand};
  const auto holds = [&](const auto& excess) { return relative.apply(excess).sign() > 0; };
  const auto approaches = [&](const RealPoint& u) { return dot(u, gap); };
  const auto passes_too_near = [&](const RealPoint& u) {
    return reach * reach * squared_length(u) - cross(u, gap) * cross(u, gap);
  };
  const auto is_nearest_in_time = [&](const RealPoint& u) {
    return *horizon * squared_length(u) - dot(u, gap);
  };
  const auto overlaps_at_horizon = [&](const RealPoint& u) {
    return reach * reach - squared_length(gap - *horizon * u);
  };
  return holds(approaches) && holds(passes_too_near) &&
         (!horizon || holds(is_nearest_in_time) || holds(overlaps_at_horizon));
}

std::vector<Number> Cone::overlap(const RealPoint& velocity) const {
  if (!Cone{apex, gap, reach}.forbids({velocity})) return {};
  const RealPoint u = velocity - apex;
  return quadratic_roots(squared_length(u), -2 * dot(u, gap), squared_length(gap) - reach * reach);
}

std::vector<Cone> cones_of(const Instance& instance) {
  std::vector<Cone> cones;
  cones.reserve(instance.others.size());
  for (const Walker& other : instance.others) {
    cones.push_back({other.velocity, other.position - instance.agent.position,
                     other.radius + instance.agent.radius, instance.horizon});
  }
  return cones;
}

std::optional<std::size_t> forbidder(const std::vector<Cone>& cones, const Candidate& velocity) {
  const auto found =
      std::ranges::find_if(cones, [&](const Cone& cone) { return cone.forbids(velocity); });
  return found == cones.end() ? std::nullopt : std::optional<std::size_t>(found - cones.begin());
}

ByName<ConeAnswer> angles_of(const Instance& instance) {
  ByName<ConeAnswer> described;
  for (const Cone& cone : cones_of(instance)) {
    described.push_back({instance.others[described.size()].name,
                         {cone.apex, atan2_degrees(cone.gap.y, cone.gap.x),
                          atan2_degrees(cone.reach, cone.tangent())}});
  }
  return described;
}

Answers solve(const Instance& instance) {
  const std::vector<Cone> cones = cones_of(instance);
  const RealPoint& preferred = instance.agent.velocity;
  std::vector<Number> times;
  for (const Cone& cone : cones) {
    if (cone.forbids({preferred})) times.push_back(cone.overlap(preferred).front());
  }
  Answers answers{.cones = angles_of(instance),
                  .forbidden = !times.empty(),
                  .time = times.empty() ? std::nullopt : std::optional(std::ranges::min(times)),
                  .best = std::nullopt,
                  .change = std::nullopt};
  if (!instance.queries.empty()) answers.allowed = std::vector<bool>();
  for (const RealPoint& query : instance.queries) {
    answers.allowed->push_back(!forbidder(cones, {query}));
  }
  if (const std::vector<Trial> best = nearest_allowed(cones, preferred).best; !best.empty()) {
    answers.best = best.front().velocity.value();
    answers.change = sqrt(best.front().squared_change.value());
  }
  return answers;
}

}  // namespace showwork::velocity_obstacle
