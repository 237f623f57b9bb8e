#pragma once

#include "kinds/search/astar_trace/instance.hpp"
#include "marking/part.hpp"

namespace showwork::astar_trace {

Questionnaire questionnaire(const Instance& instance);

}  // namespace showwork::astar_trace
