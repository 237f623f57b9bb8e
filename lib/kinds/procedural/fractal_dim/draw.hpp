#pragma once

#include <optional>
#include <vector>

#include "kinds/procedural/fractal_dim/read.hpp"
#include "solution/steps.hpp"

// Each gives none if there is nothing to show, or too much.

namespace showwork::fractal_dim {

// For the question: only what is given.
std::optional<Figure> draw_given(const EqualCopies& given);
std::optional<Figure> draw_given(const std::vector<Ratio>& ratios);
std::optional<Figure> draw_given(const LSystem& system);
std::optional<Figure> draw_given(const Generator& generator);

// The first generations, side by side.
std::optional<Figure> draw_generations(const EqualCopies& given);
std::optional<Figure> draw_generations(const std::vector<Ratio>& ratios);
std::optional<Figure> draw_generations(const LSystem& system);
std::optional<Figure> draw_generations(const Generator& generator);

/// What each rule draws, with the commands at each turn.
std::optional<Figure> draw_rules(const Derivation& derivation);

}  // namespace showwork::fractal_dim
