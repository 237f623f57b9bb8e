#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/navigation/simplify/outline.hpp"

namespace showwork::simplify {

Kind kind();

/// "p3".
inline std::string label(std::size_t point) { return "p" + std::to_string(point); }

Record answers_of(const Instance& instance, const Simplification& result);

void narrate(const Instance& instance, const Simplification& result, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
/// Which point is added at each step, and when that ends.
Text rule(const Instance& instance);

std::optional<Figure> curve_figure(const Instance& instance);
std::optional<Figure> result_figure(const Instance& instance, const Simplification& result);

Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);

LegacyGenerator generator();

}  // namespace showwork::simplify
