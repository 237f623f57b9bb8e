#pragma once

#include "kinds/collisions/grid_line/crossing.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::grid_line {

Kind kind();

Value square_value(const Square& square);
/// `square` and `corners`.
Record point_answers(const Instance& instance, const std::optional<Square>& square);

void narrate_point(const Instance& instance, const std::optional<Square>& square, Steps& steps);
void narrate_course(const Instance& instance, const Squares& squares, Steps& steps);
/// Why the course's walk does not give `squares`, and where it first goes wrong.
Text walk_warning(const Instance& instance, const Squares& squares, const Squares& walk);

/// "y = 2x + 1". The course must not be vertical.
Text equation(const Instance& instance);
/// "line" or "segment".
const char* noun(const Instance& instance);
void state_problem(const Instance& instance, Steps& steps);
/// What counts as being in a square.
Text convention(const Instance& instance);
Question question(const Instance& instance, const Asked& asked);

std::optional<Figure> grid_figure(const Instance& instance);
std::optional<Figure> squares_figure(const Instance& instance, const Squares& squares);

Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);

LegacyGenerator generator();

}  // namespace showwork::grid_line
