#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::broad_phase {

/// A test that is run on every pair of objects.
struct Bound {
  std::string name;
  Number cost;
  /// The share of the pairs that then need no narrow-phase test.
  Number eliminates;

  Number left() const { return 1 - eliminates; }
};

struct Instance {
  /// It may be missing only if there are two bounds.
  std::optional<Number> narrow_cost;
  /// In alphabetical order.
  std::vector<Bound> bounds;
};

struct Answers {
  Answer<ByName<Number>, "costs"> costs;
  Answer<Names, "best"> best;
  Answer<std::optional<Number>, "break_even"> break_even;
};

/// What a pair costs, as a function of the narrow-phase cost.
struct CostLine {
  Number fixed;
  Number slope;

  Number at(const Number& narrow_cost) const { return fixed + slope * narrow_cost; }
};

inline CostLine line_of(const Bound& bound) { return {bound.cost, bound.left()}; }
/// A way to find the line of a bound: the right one, or a mistaken one.
using Model = CostLine (*)(const Bound&);

/// Where two lines meet, if they meet once. It may be negative.
std::optional<Number> crossing(const CostLine& a, const CostLine& b);
/// These require at least one cost.
Number least_cost(const ByName<Number>& costs);
Names cheapest(const ByName<Number>& costs);

Answers solve(const Instance& instance, Model model = line_of);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::broad_phase
