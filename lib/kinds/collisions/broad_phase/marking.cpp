#include "kinds/collisions/broad_phase/kind.hpp"

namespace showwork::broad_phase {
namespace {

CostLine share_swapped(const Bound& bound) { return {bound.cost, bound.eliminates}; }
CostLine test_omitted(const Bound& bound) { return {0, bound.left()}; }
CostLine test_scaled(const Bound& bound) { return {bound.left() * bound.cost, bound.left()}; }
constexpr std::array known_models{line_of, share_swapped, test_omitted, test_scaled};

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.allow_names("bound", mapped(instance.bounds, &Bound::name));
  // The course gives the cost of N pairs: `box = 16N`.
  rubric[&Answers::costs].notation = {.quantity = Quantity::size,
                                      .units = {"n_b", "nb", "n^2", "n^(2)", "n", "*n_b", "*n"}};
  rubric[&Answers::costs].why = [](const Value&) {
    return "Every pair pays for the bound's test. The pairs that are left also pay for the narrow "
           "phase.";
  };
  if (instance.bounds.size() == 1) rubric[&Answers::best].points = 0;
  rubric[&Answers::best].judge = judge::set("bound");
  // There must be a cost for every bound, and at least one must come from a known method.
  const auto are_worked_out = [&instance](const ByName<Number>& own) {
    return own.size() == instance.bounds.size() && any_of(own, [&](const Named<Number>& cost) {
             const Bound& bound = *std::ranges::find(instance.bounds, cost.name, &Bound::name);
             return any_of(known_models, [&](Model model) {
               return Precision().accepts(cost.value, model(bound).at(*instance.narrow_cost));
             });
           });
  };
  follow(rubric, &Answers::best, from(&Answers::costs), cheapest, are_worked_out);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto by = [&](Model model) {
    Answers answers = solve(instance, model);
    // A choice among a few names, or "none", is too little to tell a method by.
    answers.best = {};
    if (answers.break_even.is_given() && !*answers.break_even) answers.break_even = {};
    return answers;
  };
  found.add("eliminated-share",
            "The narrow phase was charged to the pairs that are eliminated. It runs on the pairs "
            "that are left.",
            by(share_swapped));
  found.add("bound-cost-omitted",
            "The cost of the bound's own test was left out. Every pair pays it.", by(test_omitted));
  found.add("bound-cost-scaled",
            "The bound's test was charged only to the pairs that are left. Every pair pays it.",
            by(test_scaled));
}

}  // namespace showwork::broad_phase
