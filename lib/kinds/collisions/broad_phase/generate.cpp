#include "kinds/collisions/broad_phase/kind.hpp"

namespace showwork::broad_phase {
namespace {

struct Options : KeySet {
  Key bounds =
      defaulted("bounds", type::integer().at_least(2).at_most(4), "2", "The number of bounds.");
  Key tie = defaulted("tie", type::truth(), "false", "Whether two bounds tie for best.");
};

/// Each has a dearer test than the one before it, and eliminates more.
std::vector<Bound> random_bounds(Random& random, std::size_t count) {
  std::vector<std::string> names{"sphere", "capsule", "box", "hull"};
  while (names.size() > count) {
    names.erase(names.begin() + random.between(0, static_cast<int>(names.size()) - 1));
  }
  std::vector<Bound> bounds;
  bounds.reserve(count);
  int cost = random.between(1, 4);
  int percent = 5 * random.between(11, 16);
  for (std::size_t i = 0; i < count; ++i) {
    bounds.push_back({names[i], cost, Rational(percent, 100)});
    cost += random.between(2, 12);
    percent += 5 * random.between(1, 4);
  }
  return bounds;
}

bool is_fit(const Instance& instance, const std::string& winner, bool tie) {
  const std::vector<Bound>& bounds = instance.bounds;
  if (bounds.back().eliminates >= 1) return false;
  const Record answers = answers_by(instance, line_of);
  const List& best = find(answers, "best")->list();
  const Value* even = find(answers, "break_even");
  const Number& least = (*find(answers, "costs"))[winner].number();
  return best.front() == winner && best.size() == (tie ? 2U : 1U) &&
         least < *instance.narrow_cost &&
         (even == nullptr || even->number().rational().is_integer());
}

std::optional<Draft> draft(Random& random, std::size_t count, bool tie) {
  constexpr int tries = 200;
  // It is settled first, so that no bound is the safer guess.
  const std::size_t winner = random.below(tie ? count - 1 : count);
  for (int i = 0; i < tries; ++i) {
    Instance instance{.narrow_cost = 20 * random.between(1, 10)};
    instance.bounds = random_bounds(random, count);
    if (!is_fit(instance, instance.bounds[winner].name, tie)) continue;
    Record bounds;
    for (const Bound& bound : instance.bounds) {
      const std::string percent = (100 * bound.eliminates.rational()).to_string() + "%";
      bounds.push_back({bound.name, Record{{"cost", bound.cost}, {"eliminates", percent}}});
    }
    return Draft{{{"narrow_cost", *instance.narrow_cost}, {"bounds", bounds}},
                 {"eliminated-share", "bound-cost-omitted", "bound-cost-scaled"}};
  }
  return std::nullopt;
}

}  // namespace

Generator generator() {
  return {.options = []() -> const KeySet& { return declared<Options>(); },
          .drafter = [](Node options) -> Drafter {
            const auto& keys = declared<Options>();
            return [count = static_cast<std::size_t>(options[keys.bounds].integer()),
                    tie = options[keys.tie].truth()](Random& random) {
              return draft(random, count, tie);
            };
          },
          .attempts = 500};
}

}  // namespace showwork::broad_phase
