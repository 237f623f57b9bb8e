#pragma once

#include "problem/kind.hpp"

namespace showwork::astar_trace {

Generator generator();

}  // namespace showwork::astar_trace
