#pragma once

#include <vector>

#include "kinds/navigation/window_offset/reference.hpp"

// What follows from a student's own offsets and windows. These refer to `reference`.

namespace showwork::window_offset {

std::vector<Follow> windows_from_offsets(const Reference& reference);
std::vector<Follow> route_from_windows(const Reference& reference);
std::vector<Follow> reachable_from_windows(const Reference& reference);

}  // namespace showwork::window_offset
