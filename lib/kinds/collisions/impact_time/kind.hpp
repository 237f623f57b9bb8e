#pragma once

#include "kinds/collisions/impact_time/impact.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::impact_time {

namespace limits {
inline constexpr std::size_t halvings = 200;
inline constexpr std::size_t halvings_drawn = 8;
}  // namespace limits

Kind kind();

const KeySet& keys();
Instance read(Node problem);
/// `intervals` and `estimate`.
Record halving_answers(const Interval& start, const std::vector<Interval>& intervals);

/// "[0, 1]".
Text bracketed(const Interval& interval);
Text halving_rule(const Halving& halving);
void state(const Motion& motion, Steps& steps);
void narrate_contact(const Motion& motion, Steps& steps);
void narrate_halving(const Halving& halving, const Approach& approach,
                     const std::vector<Interval>& intervals, Steps& steps);

Figure question_figure(const Motion& motion);
std::optional<Figure> contact_figure(const Motion& motion);
std::optional<Figure> halving_figure(const Interval& start, const std::vector<Interval>& intervals,
                                     const std::optional<Number>& contact);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::impact_time
