#pragma once

#include <vector>

#include "kinds/navigation/window_offset/reference.hpp"

namespace showwork::window_offset {

std::vector<Mistake> mistakes(const Reference& reference);

}  // namespace showwork::window_offset
