#pragma once

#include "kinds/animation/intercept/chase.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::intercept {

Kind kind();

void narrate(const Chase& chase, const Analysis& analysis, Steps& steps);
Question question(const Chase& chase, const Asked& asked);

std::optional<Figure> question_figure(const Chase& chase);
std::optional<Figure> solution_figure(const Chase& chase, const Analysis& analysis);

Questionnaire questionnaire(const Chase& chase);
std::vector<Mistake> mistakes(const Chase& chase);

LegacyGenerator generator();

}  // namespace showwork::intercept
