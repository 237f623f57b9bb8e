#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/search/astar_trace/instance.hpp"

namespace showwork::astar_trace {

Questionnaire questionnaire(const Instance& instance);

}  // namespace showwork::astar_trace
