#pragma once

#include <vector>

#include "kinds/decisions/behavior_tree/tick.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::behavior_tree {

Kind kind();

const KeySet& keys();
Instance read(Node problem);

void narrate(const Instance& instance, const Tick& run, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
/// With the results of `run`, if there is one.
std::optional<Figure> tree_figure(const Instance& instance, const Tick* run);

Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::behavior_tree
