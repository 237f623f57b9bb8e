#include "kinds/physics/velocity_obstacle/kind.hpp"

namespace showwork::velocity_obstacle {
namespace {

struct Options {
  std::size_t others = 1;
  bool horizon = false;
};

RealPoint random_pair(Random& random, int most) {
  return to_real(random_point(random, -most, most));
}

/// Its distance, the sum of the radii and the tangent are all whole.
Walker random_other(Random& random, const Walker& agent, char letter) {
  const int scale = random.between(1, 2);
  RealPoint gap = scale * random.pick(std::array<RealPoint, 4>{{{5, 0}, {5, 0}, {3, 4}, {4, 3}}});
  for (std::size_t turns = random.below(4); turns > 0; --turns) gap = {-gap.y, gap.x};
  const int reach = scale * (random.one_in(4) ? 4 : 3);
  return {{letter}, agent.position + gap, reach - agent.radius, random_pair(random, 2)};
}

/// Whether each cone matters, and the best velocity is the only one and is easy to write.
bool is_fit(const Instance& instance, const Cones& cones) {
  if (!cones.front().forbids({instance.agent.velocity})) return false;
  const auto [trials, best] = nearest_allowed(instance);
  if (best.size() != 1 || trials.size() > 2 * cones.size()) return false;
  const auto& [velocity, edges, square, forbidden_by] = best.front();
  const auto [x, y] = 100 * velocity.value();
  return x.is_integer() && y.is_integer() && (edges[0].side == 0) == instance.horizon.has_value() &&
         2 * square.value() >= 1 && (cones.size() == 1 || has(trials, 1U, &Trial::forbidden_by));
}

Record keys_of(const Walker& walker) {
  return {{"position", walker.position}, {"radius", walker.radius}, {"velocity", walker.velocity}};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  Instance instance{{"", random_pair(random, 3), random.between(1, 2), random_pair(random, 4)}};
  auto& [agent, others, horizon, queries] = instance;
  for (char letter = 'b'; others.size() < options.others; ++letter) {
    const Walker next = random_other(random, agent, letter);
    const auto touches = [&](const Walker& old) {
      return squared_length(next.position - old.position) <= pow(next.radius + old.radius, 2);
    };
    if (next.velocity == RealPoint() || any_of(others, touches)) return std::nullopt;
    others.push_back(next);
  }
  if (options.horizon) horizon = random.between(1, 2);
  const Cones cones = cones_of(instance);
  if (agent.velocity == RealPoint() || !is_fit(instance, cones)) return std::nullopt;
  // Some queries are allowed and some are not, and all are clear of the other marks.
  for (std::vector marks{agent.velocity, **solve(instance).best}; queries.size() < 4;) {
    const RealPoint query = agent.velocity + random_pair(random, 4);
    if (!is_crowded(query, marks, 4)) queries.push_back(marks.emplace_back(query));
  }
  const auto is_allowed = [&](const RealPoint& query) { return !forbidder(cones, {query}); };
  if (all_of(queries, is_allowed) || none_of(queries, is_allowed)) return std::nullopt;
  const auto by_name = [](const Walker& other) { return Member{other.name, keys_of(other)}; };
  Record problem{{"agent", keys_of(agent)}, {"others", mapped(others, by_name)}};
  if (horizon) problem.push_back({"horizon", *horizon});
  problem.push_back({"queries", list_of(queries)});
  return Draft{problem};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("others", &Options::others, {1, 3}, "The number of other walkers.");
  k.option("horizon", &Options::horizon, "Whether a horizon decides the best velocity.");
  return generator_of(k, draft, 100'000);
}

}  // namespace showwork::velocity_obstacle
