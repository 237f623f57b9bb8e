#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/motion/cobstacle/instance.hpp"

namespace showwork::cobstacle {

Questionnaire questionnaire(const Instance& instance);

}  // namespace showwork::cobstacle
