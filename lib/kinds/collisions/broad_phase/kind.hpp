#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "problem/kind.hpp"

namespace showwork::broad_phase {

namespace limits {
inline constexpr std::size_t bounds = 100;
}  // namespace limits

/// A test that is run on every pair of objects.
struct Bound {
  std::string name;
  Number cost;
  /// The share of the pairs that then need no narrow-phase test.
  Number eliminates;
};

struct Instance {
  /// Only two bounds may go without it.
  std::optional<Number> narrow_cost;
  /// In alphabetical order.
  std::vector<Bound> bounds;
};

/// What a pair costs, as a function of the narrow-phase cost.
struct CostLine {
  Number fixed;
  Number slope;

  Number at(const Number& narrow_cost) const { return fixed + slope * narrow_cost; }
};

/// A way to find the line of a bound: the right one, or a mistaken one.
using Model = CostLine (*)(const Bound&);

CostLine line_of(const Bound& bound);
/// Where two lines meet, if they do so once. It may be negative.
std::optional<Number> crossing(const CostLine& a, const CostLine& b);
/// The same, unless it is negative.
std::optional<Number> break_even(const CostLine& a, const CostLine& b);
/// The keys of the least of `costs`, which is not empty.
List least_of(const Record& costs);
Record answers_by(const Instance& instance, Model model);

Kind kind();

void state_data(const Instance& instance, Steps& steps);
void narrate(const Instance& instance, Steps& steps);
std::optional<Figure> cost_figure(const Instance& instance);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
Generator generator();

}  // namespace showwork::broad_phase
