#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/general/quiz/instance.hpp"

namespace showwork::quiz {

Questionnaire questionnaire(const Instance& instance);

}  // namespace showwork::quiz
