#include "kinds/collisions/broad_phase/kind.hpp"

namespace showwork::broad_phase {

std::optional<Number> crossing(const CostLine& a, const CostLine& b) {
  if (a.slope == b.slope) return std::nullopt;
  return (b.fixed - a.fixed) / (a.slope - b.slope);
}

Number least_cost(const ByName<Number>& costs) {
  return std::ranges::min(costs, {}, &Named<Number>::value).value;
}

Names cheapest(const ByName<Number>& costs) {
  const Number least = least_cost(costs);
  const auto is_least = [&](const Named<Number>& cost) { return cost.value == least; };
  return filtered(costs, is_least, &Named<Number>::name);
}

Answers solve(const Instance& instance, Model model) {
  const auto& [narrow_cost, bounds] = instance;
  Answers answers;
  if (narrow_cost) {
    ByName<Number> costs;
    for (const Bound& bound : bounds) costs.push_back({bound.name, model(bound).at(*narrow_cost)});
    answers = {.costs = costs, .best = cheapest(costs)};
  }
  if (bounds.size() == 2) {
    const std::optional<Number> at = crossing(model(bounds[0]), model(bounds[1]));
    answers.break_even = at && *at >= 0 ? at : std::nullopt;
  }
  return answers;
}

}  // namespace showwork::broad_phase
