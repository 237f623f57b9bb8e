#pragma once

#include <optional>

#include "kinds/motion/cobstacle/analysis.hpp"
#include "output/solution/value.hpp"

// The problem as a student's own polygons pose it. Each gives nothing unless they are a real
// attempt, which docs/kinds/cobstacle.md defines.

namespace showwork::cobstacle {

/// With the robot whose reflection they gave.
std::optional<Instance> with_own_robot(const Instance& instance, const Value& reflection);

/// With a point for a robot, and for obstacles their `cobstacles` and all that is not in their
/// `inside`. `right` is the analysis of `instance`.
std::optional<Instance> with_own_outlines(const Instance& instance, const Analysis& right,
                                          const Record& own);

}  // namespace showwork::cobstacle
