#pragma once

#include <cstddef>

#include "kinds/motion/cobstacle/instance.hpp"
#include "kinds/motion/cobstacle/limits.hpp"
#include "math/planning/free_space.hpp"
#include "output/solution/abridging.hpp"
#include "output/solution/steps.hpp"

// What the parts of the working have in common.

namespace showwork::cobstacle {

/// "(0, 0), (2, 0), (0, 1)"; of a long ring, only the beginning.
Text corners(const Ring& ring);

/// "corners (0, 0), (2, 0), (0, 1), and area 1", with any holes in between.
Text outline(const Polygon& polygon);

/// "Q₁", given "Q" and 0.
Text numbered(const char* letter, std::size_t position);

/// "C(P1)". That of the walls is "C(outside)".
Text cobstacle_name(const Instance& instance, ObstacleId id);

/// "the robot overlaps P1 and P2, and is not within the workspace".
Text collision(const Instance& instance, const Contacts& contacts);

}  // namespace showwork::cobstacle
