#include "kinds/collisions/broad_phase/kind.hpp"

namespace showwork::broad_phase {
namespace {

constexpr int most_places = 6;
// For the line of each bound.
constexpr std::array strokes{Pen{.tint = Tint::blue}, Pen{.line = Line::dashed, .tint = Tint::red},
                             Pen{Line::dotted}, Pen{.line = Line::heavy, .tint = Tint::green}};
constexpr std::array stroke_words{"solid", "dashed", "dotted", "heavy"};

/// A result of percentages reads best in decimals, if those are exact.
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

void explain_costs(const Instance& instance, const Answers& answers, Steps& steps) {
  const Number& narrow = *instance.narrow_cost;
  const Number least = least_cost(*answers.costs);
  steps.section("The best bound", {&Answers::costs, &Answers::best});
  steps.table({"Bound", "Share left", "Cost of a pair"}, instance.bounds, [&](const Bound& bound) {
    const CostLine line = line_of(bound);
    const Text cost = compose("${} + {} × {} {}$", numeral(line.fixed), operand(line.slope),
                              operand(narrow), result(line.at(narrow)));
    return Table::Row{name(bound.name), numeral(line.slope), cost};
  });
  if (instance.bounds.size() == 1) {
    steps.say("The only bound is {}.", name(answers.best->front()));
  } else {
    steps.say("The least cost is {}, so {} {}.", numeral(least), some_of(*answers.best, name),
              answers.best->size() == 1 ? "is best" : "tie for best");
  }
  if (least < narrow) return;
  steps.say("That saves nothing: with no broad phase, a pair would cost {}.", numeral(narrow));
}

void explain_break_even(const std::vector<Bound>& both, Steps& steps) {
  // So that a positive root is a ratio of positive numbers.
  const auto [loose, tight] = std::ranges::minmax(both[0], both[1], {}, &Bound::eliminates);
  const CostLine a = line_of(loose);
  const CostLine b = line_of(tight);
  steps.section("Breaking even", {&Answers::break_even});
  steps.say("Set the cost with {} equal to the cost with {}, and solve for $Cₙ$.", name(loose.name),
            name(tight.name));
  steps.formula("{} + {}·Cₙ = {} + {}·Cₙ", numeral(a.fixed), operand(a.slope), numeral(b.fixed),
                operand(b.slope));
  const std::optional<Number> at = crossing(a, b);
  if (!at && a.fixed == b.fixed) {
    return steps.say("They tie at every narrow-phase cost, so there is no single point to give.");
  }
  if (!at) {
    return steps.say(
        "They eliminate the same share, so they never tie: {} has the cheaper test, and always "
        "costs less.",
        name(a.fixed < b.fixed ? loose.name : tight.name));
  }
  const Text ratio = fraction(compose("{} - {}", numeral(b.fixed), operand(a.fixed)),
                              compose("{} - {}", numeral(a.slope), operand(b.slope)));
  steps.formula("Cₙ = {} {}", ratio, result(*at));
  if (*at < 0) {
    steps.say(
        "No cost is negative, so they never tie: {} has the cheaper test and eliminates more.",
        name(tight.name));
  } else if (*at == 0) {
    steps.say(
        "They tie only if the narrow phase is free. Otherwise {}, which eliminates more, costs "
        "less.",
        name(tight.name));
  } else {
    steps.say(
        "Below that, {} costs less, because its test is cheaper. Above it, {} costs less, because "
        "it eliminates more.",
        name(loose.name), name(tight.name));
  }
}

void state_data(const Instance& instance, Steps& steps) {
  steps.say(
      "A broad phase tests the bounds of every pair of objects. Each pair that it does not "
      "eliminate then gets a narrow-phase test{}.",
      instance.narrow_cost ? compose(", which costs {}", numeral(*instance.narrow_cost)) : "");
  const auto row_of = [](const Bound& bound) -> Table::Row {
    return {name(bound.name), numeral(bound.cost), operand(100 * bound.eliminates) + "%"};
  };
  steps.table({"Bound", "Cost of its test", "Pairs eliminated"}, instance.bounds, row_of);
}

std::optional<Figure> cost_figure(const Instance& instance, const Answers& answers) {
  const auto fits_an_axis = [](double size) { return size > 1e-4 && size < 1e9; };
  const auto& [narrow_cost, bounds] = instance;
  if (bounds.size() > strokes.size()) return std::nullopt;
  const std::optional<Number> tie = bounds.size() == 2 ? *answers.break_even : std::nullopt;
  const Number furthest = std::max(narrow_cost.value_or(0), tie.value_or(0));
  const double wanted = furthest == 0 ? 10 : 1.4 * furthest.to_double();
  if (!fits_an_axis(wanted)) return std::nullopt;

  // The axis is widened to a round number, and the lines run to its end.
  const double width = Plot({{0, 0}, {wanted, 1}}, "", "").range().high.x;
  const auto place_on = [](const Bound& bound, double x) {
    return Spot{x, bound.cost.to_double() + x * line_of(bound).slope.to_double()};
  };
  double height = 0;
  for (const Bound& bound : bounds) height = std::max(height, place_on(bound, width).y);
  if (!fits_an_axis(height)) return std::nullopt;

  const Plot plot({{0, 0}, {wanted, height}}, "narrow-phase cost", "cost of a pair");
  Drawing drawing = plot.axes();
  std::vector<Text> legend;
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    const Spot end = plot(place_on(bounds[i], width));
    drawing.line({plot(place_on(bounds[i], 0)), end}, strokes[i]);
    drawing.label_near(end, bounds[i].name, {.tint = strokes[i].tint});
    legend.push_back(compose("{} ({})", name(bounds[i].name), stroke_words[i]));
  }
  Text caption = compose("The cost of a pair with {}.", listed(legend));
  if (narrow_cost) {
    const double x = narrow_cost->to_double();
    drawing.line(plot(Spots{{x, 0}, {x, plot.range().high.y}}), {Line::thin});
    for (const Bound& bound : bounds) drawing.dot(plot(place_on(bound, x)));
    caption += " The vertical line and its dots are at the given narrow-phase cost.";
  }
  if (tie) {
    drawing.dot(plot(place_on(bounds[0], tie->to_double())), pens::hollow);
    caption += " The hollow dot is where they break even.";
  }
  return Figure{{drawing}, caption};
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  return {.data = steps_of(state_data, instance), .room = asked.room(2, 3)};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  steps.say(
      "Let a bound's test cost $c$ and eliminate the share $e$, and let a narrow-phase test cost "
      "$Cₙ$. Of $N$ pairs, all pay $c$, and $(1 - e)N$ pay $Cₙ$ too. So on average one pair "
      "costs:");
  steps.formula("C = c + (1 - e)·Cₙ");
  steps.illustrate([&] { return cost_figure(instance, answers); });
  if (instance.narrow_cost) explain_costs(instance, answers, steps);
  if (instance.bounds.size() == 2) explain_break_even(instance.bounds, steps);
}

}  // namespace showwork::broad_phase
