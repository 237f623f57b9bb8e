#include "kinds/motion/potential_field/kind.hpp"

namespace showwork::potential_field {

void marking(const Instance& instance, Rubric& rubric) {
  const auto is_some = [](const RealPoint& force) { return force.x != 0 || force.y != 0; };
  const auto sum = [](const RealPoint& pull, const RealPoint& push) { return pull + push; };
  // Otherwise two forces of nothing would earn the marks for their sum.
  follow(
      rubric, &Answers::force, from(&Answers::attractive, &Answers::repulsive), sum,
      [=](const RealPoint& pull, const RealPoint& push) { return is_some(pull) && is_some(push); });
  if (!instance.step) return;
  Part& positions = rubric[&Answers::positions];
  positions.judge = judge::positions("step");
  // The list may begin with the start.
  positions.tidy = [&instance](const Value& own) {
    const List& all = own.list();
    const bool has_start = all.size() == instance.steps + 1 && all[0] == Value(instance.start);
    return has_start ? Value(List(all.begin() + 1, all.end())) : own;
  };
  positions.illustrate = drawn_on_question(instance, [&instance](const Value& own) {
    Spots way{spot(instance.start)};
    for (const RealPoint& position : value_as<Positions>(own)) way.push_back(spot(position));
    return steps_through(way);
  });
  const auto onward = [&instance](const RealPoint& force) {
    const RealPoint next = to_real(instance.start) + *instance.step * force;
    Positions own{next};
    if (instance.steps == 1) return own;
    const std::vector<Sample> samples = descend(instance, next, instance.steps - 1);
    for (const Sample& sample : std::span(samples).subspan(1)) own.push_back(sample.at);
    return own;
  };
  follow(rubric, &Answers::positions, from(&Answers::force), onward, is_some);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](std::string id, Text explanation, Slip slip) {
    found.add(std::move(id), std::move(explanation), [&instance, slip] {
      const RealPoint start = to_real(instance.start);
      try {
        return std::vector{
            answers_for(instance, descend(instance, start, steps_of(instance), slip))};
      } catch (const Error&) {
        // These wrong steps lead into an obstacle.
        return std::vector{answers_for(instance, {sample_at(instance, start, slip)})};
      }
    });
  };
  const Sample right = sample_at(instance, to_real(instance.start));
  found.add(
      "gradient-not-negated",
      "The gradient was given for the force. The force points the other way, downhill.",
      Answers{
          .attractive = -right.attractive, .repulsive = -right.repulsive, .force = -right.force()});
  found.add("half-omitted", "The factor 1/2 was left out. Each term of the potential has it.",
            Answers{.potential = 2 * right.potential});
  add("chain-rule-omitted",
      "The factor $1/ρ²$ was left out of each push. It comes from the derivative of $1/ρ$.",
      Slip::chain_rule_omitted);
  add("not-normalized", "The direction of each push was not made a unit vector.",
      Slip::not_normalized);
  add("range-ignored", "An obstacle that is further than $ρ₀$ was counted. It adds nothing.",
      Slip::range_ignored);
  add("from-center", "The distance to a disk was measured to its centre. Measure it to the rim.",
      Slip::from_center);
}

}  // namespace showwork::potential_field
