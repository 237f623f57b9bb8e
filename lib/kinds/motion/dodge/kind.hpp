#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/motion/dodge/game.hpp"

namespace showwork::dodge {

Kind kind();

void narrate(const Game& game, const Arena& arena, const Sweep& found, Steps& steps);
Question question(const Game& game, const Asked& asked);

std::optional<Figure> question_figure(const Game& game);
std::optional<Figure> obstacle_figure(const Arena& arena);
std::optional<Figure> sweep_figure(const Arena& arena, const Sweep& found);

Value rectangles_value(const std::vector<Rectangle>& rectangles);
std::vector<Rectangle> rectangles_in(const Value& value);
Value path_value(const std::optional<Path>& path);
Path path_in(const Value& value);
/// Rectangles as students write them: `2 < t < 3, 1 < x < 4`, `[2, 3] x [1, 4]`.
std::optional<Value> read_rectangles(std::string_view text, const Lexicon& lexicon);

Questionnaire questionnaire(const Game& game);
std::vector<Mistake> mistakes(const Game& game);

LegacyGenerator generator();

}  // namespace showwork::dodge
