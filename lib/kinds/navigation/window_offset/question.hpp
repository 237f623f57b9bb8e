#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/navigation/window_offset/instance.hpp"

namespace showwork::window_offset {

Question question(const Instance& instance, const Asked& asked);

}  // namespace showwork::window_offset
