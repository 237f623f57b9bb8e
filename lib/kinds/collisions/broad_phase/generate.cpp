#include "kinds/collisions/broad_phase/kind.hpp"

namespace showwork::broad_phase {
namespace {

struct Options {
  std::size_t bounds = 2;
  bool tie = false;
};

/// Each has a more expensive test than the one before it, and eliminates more.
std::vector<Bound> random_bounds(Random& random, std::size_t count) {
  Names names{"sphere", "capsule", "box", "hull"};
  while (names.size() > count) std::erase(names, random.pick(names));
  std::vector<Bound> bounds;
  int cost = random.between(1, 4);
  int percent = 5 * random.between(11, 16);
  for (const std::string& name : names) {
    bounds.push_back({name, cost, Rational(percent, 100)});
    cost += random.between(2, 12);
    percent += 5 * random.between(1, 4);
  }
  return bounds;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  constexpr int tries = 200;
  const auto [count, tie] = options;
  // It is chosen first, so that no bound is the safer guess.
  const std::size_t winner = random.below(tie ? count - 1 : count);
  for (int i = 0; i < tries; ++i) {
    const Instance instance{20 * random.between(1, 10), random_bounds(random, count)};
    if (instance.bounds.back().eliminates >= 1) continue;
    const auto [costs, best, break_even] = solve(instance);
    if (best->front() != instance.bounds[winner].name || best->size() != (tie ? 2U : 1U)) continue;
    if (least_cost(*costs) >= *instance.narrow_cost) continue;
    if (break_even.is_given() && !break_even->value().is_integer()) continue;
    const Record bounds = mapped(instance.bounds, [](const Bound& bound) -> Member {
      const std::string percent = spell(100 * bound.eliminates) + "%";
      return {bound.name, Record{{"cost", bound.cost}, {"eliminates", percent}}};
    });
    return Draft{{{"narrow_cost", *instance.narrow_cost}, {"bounds", bounds}},
                 {"eliminated-share", "bound-cost-omitted", "bound-cost-scaled"}};
  }
  return std::nullopt;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("bounds", &Options::bounds, {2, 4}, "The number of bounds.");
  k.option("tie", &Options::tie, "Whether two bounds tie for best.");
  return generator_of(k, draft, 500);
}

}  // namespace showwork::broad_phase
