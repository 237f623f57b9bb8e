#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kinds/procedural/fractal_dim/instance.hpp"
#include "output/solution/steps.hpp"

// Each figure is none if there is nothing to show, or too much.

namespace showwork::fractal_dim {

/// Of a panel.
std::string generation_title(std::size_t n);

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
