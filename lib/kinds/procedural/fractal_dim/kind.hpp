#pragma once

#include <vector>

#include "kinds/framework/legacy.hpp"
#include "kinds/procedural/fractal_dim/instance.hpp"

namespace showwork::fractal_dim {

Kind kind();

const KeySet& keys();
Instance read(Node problem);

Findings solve(const Instance& instance, Steps* steps);
/// What each symbol that has a rule becomes, by its name.
Record rules_of(const LSystem& system);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
/// It makes problems; this kind's own Generator is a curve's first generation.
LegacyGenerator problem_generator();

}  // namespace showwork::fractal_dim
