#include "kinds/motion/potential_field/kind.hpp"

namespace showwork::potential_field {

void marking(const Instance& instance, Rubric& rubric) {
  const auto is_some = [](const RealPoint& force) { return force.x != 0 || force.y != 0; };
  // Otherwise two forces of nothing would earn the marks for their sum.
  follow(rubric, &Answers::force, from(&Answers::attractive, &Answers::repulsive), std::plus(),
         [=](const auto& pull, const auto& push) { return is_some(pull) && is_some(push); });
  if (!instance.step) return;
  Part& positions = rubric[&Answers::positions];
  positions.judge = judge::positions("step");
  // The list may begin with the start.
  positions.tidy = [&](const Value& own) {
    const List& all = own.list();
    const bool has_start = all.size() == instance.steps + 1 && all[0] == Value(instance.start);
    return has_start ? Value(List(all.begin() + 1, all.end())) : own;
  };
  positions.illustrate = drawn_on_question(instance, [&](const Value& own) {
    Spots way{spot(instance.start)};
    for (const RealPoint& position : value_as<Positions>(own)) way.push_back(spot(position));
    return steps_through(way);
  });
  const auto onward = [&](const RealPoint& force) {
    const RealPoint next = to_real(instance.start) + *instance.step * force;
    if (instance.steps == 1) return Positions{next};
    return mapped(descend(instance, next, instance.steps - 1), &Sample::at);
  };
  follow(rubric, &Answers::positions, from(&Answers::force), onward, is_some);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const RealPoint start = to_real(instance.start);
  const auto add = [&](const char* id, Slip slip, const char* words) {
    found.add(id, words, [&instance, start, slip] {
      try {
        return answers_for(instance, descend(instance, start, instance.steps, slip));
      } catch (const Error&) {  // These wrong steps lead into an obstacle.
        return answers_for(instance, {sample_at(instance, start, slip)});
      }
    });
  };
  const auto [at, potential, pull, push, pushes] = sample_at(instance, start);
  found.add("gradient-not-negated",
            "The gradient was given for the force. The force points the other way, downhill.",
            {.attractive = -pull, .repulsive = -push, .force = -(pull + push)});
  found.add("half-omitted", "The factor 1/2 was left out. Each term of the potential has it.",
            {.potential = 2 * potential});
  add("chain-rule-omitted", Slip::chain_rule_omitted,
      "The factor $1/ρ²$ was left out of each push. It comes from the derivative of $1/ρ$.");
  add("not-normalized", Slip::not_normalized,
      "The direction of each push was not made a unit vector.");
  add("range-ignored", Slip::range_ignored,
      "An obstacle that is further than $ρ₀$ was counted. It adds nothing.");
  add("from-center", Slip::from_center,
      "The distance to a disk was measured to its centre. Measure it to the rim.");
}

}  // namespace showwork::potential_field
