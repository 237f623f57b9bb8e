#pragma once

#include "kinds/collisions/hit_test/hits.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::hit_test {

Kind kind();

const KeySet& keys();
Instance read(Node problem);
Record answers_of(const Probe& probe, const Outcome& outcome);

/// The collider and the probe, with the symbols that the working uses.
void state(const Instance& instance, Steps& steps);
void narrate(const Instance& instance, const Outcome& outcome, Steps& steps);
void narrate_traversal(const Instance& instance, const Traversal& traversal, Steps& steps);
/// One for each of a Traversal's conditions.
std::vector<const char*> condition_names(const Collider& collider);
std::optional<Figure> question_figure(const Collider& collider);
std::optional<Figure> solution_figure(const Instance& instance, const Outcome& outcome);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::hit_test
