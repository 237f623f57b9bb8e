#pragma once

#include <vector>

#include "kinds/navigation/window_offset/clear.hpp"
#include "kinds/navigation/window_offset/obstacles.hpp"
#include "kinds/navigation/window_offset/windows.hpp"

// Where, and why, an edge's window is not the same as its clear stretches.

namespace showwork::window_offset {

bool agree(const Window& window, const ClearStretches& clear);

/// The parts of the window that are too near an obstacle, in order.
std::vector<Stretch> blocked_parts(const Window& window, const ClearStretches& clear);

/// A point that shows a part to be blocked.
struct Witness {
  Number fraction;
  Proximity obstacle;
};

/// Near the middle of the part, at a fraction with few digits.
Witness witness_of(const Obstacles& obstacles, HalfEdge edge, const Stretch& blocked);

/// The ends of the window whose offset covers clear points. That happens only where the winning
/// wall stops short of the point on its line from which r/sin θ keeps the distance r.
std::vector<End> overcautious_ends(const Window& window, const ClearStretches& clear);

}  // namespace showwork::window_offset
