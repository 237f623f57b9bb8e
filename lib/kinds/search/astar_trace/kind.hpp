#pragma once

#include "kinds/framework/legacy.hpp"

namespace showwork::astar_trace {

Kind kind();

}  // namespace showwork::astar_trace
