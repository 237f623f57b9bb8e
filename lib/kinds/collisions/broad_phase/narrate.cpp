#include "kinds/collisions/broad_phase/kind.hpp"
#include "solution/abridging.hpp"

namespace showwork::broad_phase {
namespace {

constexpr int most_places = 6;

/// What comes of a percentage reads best in decimals, where those are exact.
bool is_short_decimal(const Number& value) {
  return value.is_rational() && (value.rational() * pow(Rational(10), most_places)).is_integer();
}

Text numeral(const Number& value) {
  return is_short_decimal(value) ? rounded(value, most_places) : Text(value);
}

/// `value` is at least 0.
Text operand(const Number& value) {
  return is_short_decimal(value) ? numeral(value) : factor(value);
}

Text result(const Number& value) {
  return is_short_decimal(value) ? "= " + numeral(value) : equals(value);
}

void narrate_costs(const Instance& instance, Steps& steps) {
  const Number& narrow = *instance.narrow_cost;
  const Record answers = answers_by(instance, line_of);
  const List& best = find(answers, "best")->list();
  const Number& least = (*find(answers, "costs"))[best.front().text()].number();
  steps.heading("The best bound");
  steps.only_for({"costs", "best"});
  steps.add(tabulate(
      {"Bound", "Share left", "Cost of a pair"}, instance.bounds.size(), [&](std::size_t i) {
        const CostLine line = line_of(instance.bounds[i]);
        return Table::Row{name(instance.bounds[i].name), numeral(line.slope),
                          compose("${} + {} × {} {}$", numeral(line.fixed), operand(line.slope),
                                  operand(narrow), result(line.at(narrow)))};
      }));
  const Text names = some_of(best, [](const Value& one) { return name(one.text()); });
  if (instance.bounds.size() == 1) {
    steps.say("The only bound is {}.", names);
  } else {
    steps.say("The least cost is {}, so {} {}.", numeral(least), names,
              best.size() == 1 ? "is best" : "tie for best");
  }
  if (least >= narrow) {
    steps.say("That saves nothing: with no broad phase, a pair would cost {}.", numeral(narrow));
  }
}

void narrate_break_even(const Bound& first, const Bound& second, Steps& steps) {
  // So that a positive root is a ratio of positive numbers.
  const bool in_order = first.eliminates <= second.eliminates;
  const Bound& loose = in_order ? first : second;
  const Bound& tight = in_order ? second : first;
  const CostLine a = line_of(loose);
  const CostLine b = line_of(tight);
  steps.heading("Breaking even");
  steps.only_for({"break_even"});
  steps.say("Set the cost with {} equal to that with {}, and solve for $Cₙ$.", name(loose.name),
            name(tight.name));
  steps.formula("{} + {}·Cₙ = {} + {}·Cₙ", numeral(a.fixed), operand(a.slope), numeral(b.fixed),
                operand(b.slope));
  const std::optional<Number> at = crossing(a, b);
  if (!at && a.fixed == b.fixed) {
    return steps.say("They tie at every narrow-phase cost, so there is no one point to give.");
  }
  if (!at) {
    return steps.say(
        "They eliminate the same share, so they never tie: {} has the cheaper test, and always "
        "costs less.",
        name(a.fixed < b.fixed ? loose.name : tight.name));
  }
  steps.formula("Cₙ = {} {}",
                fraction(compose("{} - {}", numeral(b.fixed), operand(a.fixed)),
                         compose("{} - {}", numeral(a.slope), operand(b.slope))),
                result(*at));
  if (*at < 0) {
    steps.say(
        "No cost is negative, so they never tie: {} has the cheaper test and eliminates more.",
        name(tight.name));
  } else if (*at == 0) {
    steps.say(
        "They tie only if the narrow phase is free. Otherwise {}, which eliminates more, "
        "costs less.",
        name(tight.name));
  } else {
    steps.say(
        "Below that, {} costs less, as its test is cheaper. Above it, {} does, as it "
        "eliminates more.",
        name(loose.name), name(tight.name));
  }
}

}  // namespace

void state_data(const Instance& instance, Steps& steps) {
  steps.say(
      "A broad phase tests the bounds of every pair of objects. Each pair that it does not "
      "eliminate then gets a narrow-phase test{}.",
      instance.narrow_cost ? compose(", which costs {}", numeral(*instance.narrow_cost)) : "");
  steps.add(tabulate({"Bound", "Cost of its test", "Pairs eliminated"}, instance.bounds.size(),
                     [&](std::size_t i) {
                       const Bound& bound = instance.bounds[i];
                       return Table::Row{name(bound.name), numeral(bound.cost),
                                         operand(100 * bound.eliminates) + "%"};
                     }));
}

void narrate(const Instance& instance, Steps& steps) {
  state_data(instance, steps);
  steps.say(
      "Let a bound's test cost $c$ and eliminate the share $e$, and let a narrow-phase test cost "
      "$Cₙ$. Of $N$ pairs, all pay $c$, and $(1 - e)N$ pay $Cₙ$ too. So on average one pair "
      "costs:");
  steps.formula("C = c + (1 - e)·Cₙ");
  steps.illustrate([&] { return cost_figure(instance); });
  if (instance.narrow_cost) narrate_costs(instance, steps);
  if (instance.bounds.size() == 2) {
    narrate_break_even(instance.bounds[0], instance.bounds[1], steps);
  }
}

}  // namespace showwork::broad_phase
