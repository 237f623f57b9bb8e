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

bool is_fit(const Instance& instance, const std::string& winner, bool tie) {
  if (instance.bounds.back().eliminates >= 1) return false;
  const auto [costs, best, break_even] = solve(instance);
  return best->front() == winner && best->size() == (tie ? 2U : 1U) &&
         least_cost(*costs) < *instance.narrow_cost &&
         (!break_even.is_given() || break_even->value().is_integer());
}

std::optional<Draft> draft(Random& random, const Options& options) {
  constexpr int tries = 200;
  // It is chosen first, so that no bound is the safer guess.
  const std::size_t winner = random.below(options.tie ? options.bounds - 1 : options.bounds);
  for (int i = 0; i < tries; ++i) {
    const Instance instance{20 * random.between(1, 10), random_bounds(random, options.bounds)};
    if (!is_fit(instance, instance.bounds[winner].name, options.tie)) continue;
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
