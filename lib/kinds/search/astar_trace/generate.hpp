#pragma once

#include "kinds/framework/legacy.hpp"

namespace showwork::astar_trace {

LegacyGenerator generator();

}  // namespace showwork::astar_trace
