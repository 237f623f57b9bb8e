#pragma once

#include "kinds/motion/cobstacle/instance.hpp"
#include "marking/part.hpp"

namespace showwork::cobstacle {

Questionnaire questionnaire(const Instance& instance);

}  // namespace showwork::cobstacle
