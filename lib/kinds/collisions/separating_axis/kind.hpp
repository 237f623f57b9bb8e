#pragma once

#include "kinds/collisions/separating_axis/shadows.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::separating_axis {

namespace limits {
inline constexpr std::size_t corners_drawn = 60;
/// Past this many, a figure shows only the axis that decides.
inline constexpr std::size_t axes_drawn = 12;
}  // namespace limits

Kind kind();

const KeySet& keys();
Instance read(Node problem);
/// `overlap`, `axis` and `depth`, as these trials decide them.
Record verdict_of(const std::vector<Trial>& trials);

/// How many of a large polygon's corners are listed.
enum class Corners { all, some };

void state(const Instance& instance, Corners wanted, Steps& steps);
void narrate(const Instance& instance, const Separation& separation, Steps& steps);
/// The shortest move of B that parts the two along this axis.
Vector parting_move(const Trial& trial);
std::optional<Figure> question_figure(const Instance& instance);
/// `shown` has a trial for each row of the table before it, and ends with the one that decides.
std::optional<Figure> solution_figure(const Instance& instance, const std::vector<Trial>& shown);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::separating_axis
