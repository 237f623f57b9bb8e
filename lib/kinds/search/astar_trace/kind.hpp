#pragma once

#include "problem/kind.hpp"

namespace showwork::astar_trace {

Kind kind();

}  // namespace showwork::astar_trace
