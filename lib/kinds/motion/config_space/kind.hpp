#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/motion/config_space/mechanism.hpp"

namespace showwork::config_space {

Kind kind();

void narrate(const Mechanism& mechanism, const Freedoms& freedoms, Steps& steps);
Question question(const Mechanism& mechanism, const Asked& asked);

std::optional<Figure> question_figure(const Mechanism& mechanism);
std::optional<Figure> solution_figure(const Mechanism& mechanism, const Freedoms& freedoms);

Questionnaire questionnaire(const Mechanism& mechanism);
std::vector<Mistake> mistakes(const Mechanism& mechanism);

LegacyGenerator generator();

}  // namespace showwork::config_space
