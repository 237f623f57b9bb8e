#pragma once

#include <vector>

#include "kinds/search/astar_trace/instance.hpp"
#include "marking/marker/part.hpp"

namespace showwork::astar_trace {

std::vector<Mistake> mistakes(const Instance& instance);

}  // namespace showwork::astar_trace
