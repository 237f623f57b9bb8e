#pragma once

#include "kinds/collisions/grid_line/crossing.hpp"
#include "problem/kind.hpp"

namespace showwork::grid_line {

Kind kind();

Value square_value(const Square& square);
/// `square` and `corners`.
Record point_answers(const Instance& instance, const std::optional<Square>& square);

void narrate_point(const Instance& instance, const std::optional<Square>& square, Steps& steps);
void narrate_course(const Instance& instance, const Squares& squares, Steps& steps);
/// Why the course's walk does not give `squares`, and where it first goes wrong.
Text walk_warning(const Instance& instance, const Squares& squares, const Squares& walk);
Question question(const Instance& instance, const Asked& asked);
/// What counts as being in a square.
Text convention(const Instance& instance);

std::optional<Figure> grid_figure(const Instance& instance);
std::optional<Figure> squares_figure(const Instance& instance, const Squares& squares);

Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);

Generator generator();

}  // namespace showwork::grid_line
