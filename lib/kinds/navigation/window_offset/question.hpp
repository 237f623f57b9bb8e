#pragma once

#include "kinds/navigation/window_offset/instance.hpp"
#include "problem/kind.hpp"

namespace showwork::window_offset {

Question question(const Instance& instance, const Asked& asked);

}  // namespace showwork::window_offset
