#pragma once

#include "kinds/general/quiz/instance.hpp"
#include "marking/part.hpp"

namespace showwork::quiz {

Questionnaire questionnaire(const Instance& instance);

}  // namespace showwork::quiz
